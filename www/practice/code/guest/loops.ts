// The probe that finds the busiest loop. `markLoops` makes the code call `enter` and `lap`.

/** For each loop, by its id, the laps since it was last entered. */
const laps = new Map<number, number>()

Object.assign(globalThis, {
  $probe: {
    enter: (loop: number): unknown => laps.set(loop, 0),
    lap: (loop: number): unknown => laps.set(loop, (laps.get(loop) ?? 0) + 1),
    start() {},
    take: (): [loop: number, laps: number] | undefined => [...laps].sort((a, b) => b[1] - a[1])[0],
  },
})
