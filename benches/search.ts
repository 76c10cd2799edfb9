import { Solver, solutions } from 'nqueens-viewer'
import { plainSearch } from './plain-search.ts'
import { fastest, figure, heading, ratio } from './report.ts'

const FRAME_MS = 1000 / 60

/** Millions a second. */
const rate = (count: number, milliseconds: number): number => count / milliseconds / 1000

export async function run(): Promise<void> {
  await advancing(12)
  await seeking(14)
}

async function advancing(n: number): Promise<void> {
  heading(`Advancing through check-first at n = ${n}`)
  const { tried } = plainSearch(n)
  const plain = rate(tried, await fastest(() => plainSearch(n)))
  const steps = new Solver({ n }).total()
  // A new solver has no landmarks, and stops on the way as the page does between frames.
  const advance = await fastest(() => {
    const solver = new Solver({ n })
    while (solver.advance(1_000_000) > 0);
  })
  const iterate = await fastest(() => {
    for (const _step of new Solver({ n }));
  }, 1)
  figure('plain JavaScript', plain, 'million squares tried a second')
  figure('advance()', rate(steps, advance), 'million steps a second')
  figure('next(), with an object for each step', rate(steps, iterate), 'million steps a second')
  figure('all of solutions()', await fastest(() => [...solutions({ n })]), 'ms')
  ratio('advance() against plain JavaScript', rate(steps, advance) / plain, { atLeast: 1 })
}

async function seeking(n: number): Promise<void> {
  heading(`Seeking in check-first at n = ${n}`)
  const plain = await fastest(() => plainSearch(n), 1)
  const firstTotal = await fastest(() => new Solver({ n }).total())
  figure('plain JavaScript, to the end', plain, 'ms')
  figure('the first total()', firstTotal, 'ms')
  ratio('the first total() against plain JavaScript', firstTotal / plain, { atMost: 0.1 })

  const solver = new Solver({ n })
  const total = solver.total()
  let slowest = 0
  for (let seek = 1; seek <= 500; seek++) {
    // Multiples of the golden ratio fall all over the search, each far from the last.
    const index = Math.floor(((seek * 0.618034) % 1) * total)
    const fromTheStart = (): void => {
      solver.seek(0)
      solver.seek(index)
    }
    slowest = Math.max(slowest, await fastest(fromTheStart, 2))
  }
  figure('the slowest of 500 seeks after it', slowest, 'ms')
  ratio('that seek against one frame', slowest / FRAME_MS, { atMost: 1 })
}
