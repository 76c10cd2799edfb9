import { core } from './core.ts'
import type { CoreRun } from './generated/bindings.js'
import type { RunStep } from './run-types.ts'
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
export class Run implements IterableIterator<RunStep> {
  readonly #run: CoreRun

  constructor(options: RunOptions) {
    this.#run = new (core().CoreRun)(options)
  }

  /** The number of steps taken: 0 before the first, `total()` after the last. */
  get index(): number {
    return this.#run.index()
  }

  /** The pieces now, from the top. Before the first step of a local search, they are its start. */
  get pieces(): Square[] {
    return this.#run.pieces()
  }

  next(): IteratorResult<RunStep, undefined> {
    return iteratorResult(this.#run.forward())
  }

  /** Undoes a step and gives it; `next()` would give it again. */
  previous(): IteratorResult<RunStep, undefined> {
    return iteratorResult(this.#run.backward())
  }

  /** Goes to the moment after `index` steps, from 0 to `total()`. */
  seek(index: number): void {
    this.#run.seek(index)
  }

  /** Takes this many steps, or all that are left, and returns how many it took. */
  advance(steps: number): number {
    return this.#run.advance(steps)
  }

  /** The number of steps in the whole search. Every seek is quick afterwards. */
  total(): number {
    return this.#run.total()
  }

  /** Gives the run's memory back now, without waiting for the garbage collector. */
  free(): void {
    this.#run.free()
  }

  [Symbol.iterator](): this {
    return this
  }
}

function iteratorResult(step: RunStep | undefined): IteratorResult<RunStep, undefined> {
  return step ? { done: false, value: step } : { done: true, value: undefined }
}
