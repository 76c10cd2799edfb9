import type { Core } from '../core.ts'
import type { CoreSurveyor } from '../generated/bindings.js'
import type { Survey } from '../moment.ts'
import type { Puzzle, Strategy } from '../types.ts'

export interface SolverOptions extends Puzzle {
  /** `check-first` unless given. */
  strategy?: Strategy
}

/** Repeats a slice of a surveyor's work until it has an answer, which is null if there is none. */
function* measure<Answer>(
  core: Core,
  options: SolverOptions,
  slice: (surveyor: CoreSurveyor) => Answer | null | undefined,
): Generator<undefined, Answer | null, void> {
  const surveyor = new core.CoreSurveyor(options)
  try {
    for (;;) {
      const answer = slice(surveyor)
      if (answer !== undefined) return answer
      yield
    }
  } finally {
    surveyor.free()
  }
}

export const searchTasks = {
  survey: (core: Core, options: SolverOptions) =>
    measure<Survey & { landmarks: BigUint64Array }>(core, options, (surveyor) => surveyor.survey()),
}
