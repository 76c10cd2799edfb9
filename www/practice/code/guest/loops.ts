/** For each loop, by its id, the laps since it was last entered. */
const laps = new Map<number, number>()

/** What `markLoops` makes the code call. */
export const loopHooks = {
  enter: (loop: number): unknown => laps.set(loop, 0),
  lap: (loop: number): unknown => laps.set(loop, (laps.get(loop) ?? 0) + 1),
}

export function busiestLoop(): [loop: number, laps: number] | undefined {
  return [...laps].sort((a, b) => b[1] - a[1])[0]
}
