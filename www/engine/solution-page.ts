import type { Core } from './core.ts'
import type { SearchOptions } from './types.ts'

const SLICE_MS = 4

/** Some puzzles hide their next solution behind years of search. */
const PATIENCE_MS = 10_000

export interface PageRequest {
  /** Solutions are numbered in the order in which its strategy finds them. */
  puzzle: SearchOptions
  /** The number of the first solution to look at, counted from 1. */
  from: number
  size: number
  /** Keeps one of each group of solutions that are rotations or reflections of each other. */
  distinct: boolean
}

export interface SolutionPage {
  solutions: { number: number; columns: number[] }[]
  /** Where the next page starts; or there is none; or the search for it was given up. */
  next: number | 'none' | 'unknown'
}

export function* solutionPage(
  core: Core,
  { puzzle, from, size, distinct }: PageRequest,
): Generator<undefined, SolutionPage, void> {
  // Whatever fills rows from the top finds the same order, and bit masks do so in the fewest steps.
  const strategy = puzzle.strategy === 'fewest-squares' ? puzzle.strategy : 'bitmask'
  const search = new core.CoreSearch({ ...puzzle, strategy })
  const solutions: SolutionPage['solutions'] = []
  try {
    let number = from
    search.aim({ solution: number })
    for (let spent = 0; spent < PATIENCE_MS; ) {
      const start = performance.now()
      const outcome = search.travel(SLICE_MS)
      if (outcome === 'missing')
        return { solutions, next: search.moment().next ? 'unknown' : 'none' }
      if (outcome === 'arrived') {
        const fromTheTop = search.moment().pieces.sort(([a], [b]) => a - b)
        const columns = fromTheTop.map(([, col]) => col)
        if (!distinct || core.isFirstOfItsKind(puzzle, Uint8Array.from(columns))) {
          if (solutions.length === size) return { solutions, next: number }
          solutions.push({ number, columns })
        }
        search.aim({ solution: ++number })
      }
      spent += performance.now() - start
      yield
    }
    return { solutions, next: 'unknown' }
  } finally {
    search.free()
  }
}
