import type { Core } from './core.ts'
import type { Survey } from './moment.ts'
import { solutionPage } from './solution-page.ts'
import type { SearchOptions, SolverOptions } from './types.ts'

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

export const searchTasks = { survey, solutionPage }
