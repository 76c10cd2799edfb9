import type { Core } from './core.ts'
import type { Puzzle } from './types.ts'

const SLICE_MS = 4

/** Some puzzles hide their next solution behind years of search. */
const PATIENCE_MS = 10_000

export interface PageRequest {
  puzzle: Puzzle
  /** The number of the first solution to look at, counted from 1. */
  from: number
  size: number
  /** Leaves out a solution that is a rotation or reflection of an earlier one. */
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
  // Every strategy finds the same solutions in the same order, and this one in the fewest steps.
  const search = new core.CoreSearch({ ...puzzle, strategy: 'bitmask' })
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
        const columns = search.moment().route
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
