import type { Core } from './core.ts'
import type { Puzzle } from './types.ts'

/** A few milliseconds of work. */
const POSITIONS_PER_SLICE = 500

/** Finds a solution or proves that there is none. Its progress is the positions looked at. */
function* complete(core: Core, puzzle: Puzzle): Generator<number, number[] | null, void> {
  const completion = new core.CoreCompletion(puzzle)
  try {
    for (let slices = 1; ; slices++) {
      const answer = completion.advance(POSITIONS_PER_SLICE)
      if (answer !== undefined) return answer
      yield slices * POSITIONS_PER_SLICE
    }
  } finally {
    completion.free()
  }
}

export const solvingTasks = { complete }
