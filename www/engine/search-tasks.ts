import type { Core } from './core.ts'
import type { Survey } from './moment.ts'
import { solutionPage } from './solution-page.ts'
import type { Puzzle, SearchOptions, SolverOptions, Strategy } from './types.ts'

export type { SolverOptions }

/** Repeats a slice of work until it has an answer. */
function* finish<Answer>(slice: () => Answer | undefined): Generator<undefined, Answer, void> {
  for (;;) {
    const answer = slice()
    if (answer !== undefined) return answer
    yield
  }
}

/** Null if the search is too large. */
function* survey(
  core: Core,
  options: SearchOptions,
): Generator<undefined, (Survey & { landmarks: BigUint64Array }) | null, void> {
  const surveyor = new core.CoreSurveyor(options)
  try {
    return yield* finish(() => surveyor.survey())
  } finally {
    surveyor.free()
  }
}

/** For each puzzle, the squares that each strategy tries; null where they are too many to count. */
function* tries(
  core: Core,
  { puzzles, strategies }: { puzzles: Puzzle[]; strategies: readonly Strategy[] },
): Generator<undefined, (bigint | null)[][], void> {
  const table: (bigint | null)[][] = []
  for (const puzzle of puzzles) {
    const comparison = new core.CoreComparison(puzzle)
    try {
      const row: (bigint | null)[] = []
      for (const strategy of strategies) row.push(yield* finish(() => comparison.tried(strategy)))
      table.push(row)
    } finally {
      comparison.free()
    }
    yield
  }
  return table
}

export const searchTasks = { survey, tries, solutionPage }
