export type BenchOptions = {
  /** Shell commands of other programs to measure in the same run; `{n}` stands for the size. */
  peers: string[]
}

/** The bound that a figure should keep. */
export type Target = { atLeast: number } | { atMost: number }

const format = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 })

export function heading(title: string): void {
  console.log(`\n${title}`)
}

/** Prints a measurement and, given a target, whether it is met. */
export function figure(label: string, value: number, unit: string, target?: Target): void {
  const measurement = `${format(value).padStart(13)} ${unit}`
  console.log(`  ${label.padEnd(60)}${measurement}${target ? verdict(value, target) : ''}`)
}

/** Prints how two measurements of the same run compare. */
export function ratio(label: string, value: number, target?: Target): void {
  figure(label, value, '×', target)
}

function verdict(value: number, target: Target): string {
  const [met, bound] =
    'atLeast' in target
      ? [value >= target.atLeast, `at least ${format(target.atLeast)}`]
      : [value <= target.atMost, `at most ${format(target.atMost)}`]
  return `  (target ${bound}: ${met ? 'met' : 'MISSED'})`
}

/** The milliseconds that the fastest of some runs takes: noise only ever adds time. */
export async function fastest(work: () => unknown, runs = 3): Promise<number> {
  let best = Number.POSITIVE_INFINITY
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    await work()
    best = Math.min(best, performance.now() - start)
  }
  return best
}
