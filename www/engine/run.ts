import { core } from './core.ts'
import { Freeable } from './freeable.ts'
import type { CoreRun } from './generated/bindings.js'
import type { RunStep } from './run-types.ts'
import { Stepper } from './stepper.ts'
import type { RunOptions, Square } from './types.ts'

export type { RunStep } from './run-types.ts'
export type { RunOptions, RunStrategy } from './types.ts'

/**
 * A place in a search by any strategy, for n from 0 to 32. Like a `Solver`, it iterates over the
 * steps from there on, and can go back or seek. Its memory is bounded however long it runs.
 *
 * Searches that look ahead or repair seek as far as step 60,000,000, or as far as `next` has been;
 * the others have the limits of a `Solver`. Beyond a limit, `seek`, `advance` and `total` throw a
 * `RangeError` and move nothing.
 */
export class Run extends Stepper<RunStep> {
  readonly #run: Freeable<CoreRun>

  constructor(options: RunOptions) {
    const run = new Freeable('Run', new (core().CoreRun)(options))
    super(run, (step) => step)
    this.#run = run
  }

  /** The pieces now, from the top. Before the first step of a local search, they are its start. */
  get pieces(): Square[] {
    return this.#run.value.pieces()
  }
}
