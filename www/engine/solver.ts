import { core } from './core.ts'
import type { CoreSolutions, CoreSolver } from './generated/bindings.js'
import type { SolverOptions } from './search-tasks.ts'
import { unpackStep } from './step.ts'
import type { Puzzle, Step } from './types.ts'

export type { SolverOptions }

/**
 * A place in the search of a puzzle, for n from 0 to 32. It iterates over the steps from there on,
 * and can go back or seek. Its memory does not grow with the steps taken.
 *
 * `total`, `seek` and `advance` examine 100 million boards at most, which is enough for queens at
 * n = 14, and no index passes 2⁵³ − 1. Beyond either they throw a `RangeError` and move nothing.
 */
export class Solver implements IterableIterator<Step> {
  #unlessFreed: CoreSolver | undefined

  constructor(options: SolverOptions) {
    this.#unlessFreed = new (core().CoreSolver)(options)
  }

  /** The number of steps taken: 0 before the first, `total()` after the last. */
  get index(): number {
    return this.#solver.index()
  }

  next(): IteratorResult<Step, undefined> {
    return iteratorResult(this.#solver.forward())
  }

  /** Undoes a step and gives it; `next()` would give it again. */
  previous(): IteratorResult<Step, undefined> {
    return iteratorResult(this.#solver.backward())
  }

  /** Goes to the moment after `index` steps, from 0 to `total()`. */
  seek(index: number): void {
    this.#solver.seek(index)
  }

  /** Takes this many steps, or all that are left, and returns how many it took. */
  advance(steps: number): number {
    return this.#solver.advance(steps)
  }

  /** The number of steps in the whole search. Every seek is quick afterwards. */
  total(): number {
    return this.#solver.total()
  }

  /**
   * Gives the solver's memory back now. The garbage collector does so too, but never in the middle
   * of a synchronous loop.
   */
  free(): void {
    this.#unlessFreed?.free()
    this.#unlessFreed = undefined
  }

  get #solver(): CoreSolver {
    if (!this.#unlessFreed) throw new Error('This Solver cannot be used after free()')
    return this.#unlessFreed
  }

  [Symbol.iterator](): this {
    return this
  }
}

function iteratorResult(packed: Uint8Array | undefined): IteratorResult<Step, undefined> {
  return packed ? { done: false, value: unpackStep(packed) } : { done: true, value: undefined }
}

/**
 * The solutions of a puzzle, each as the column in every row, lazily and in search order. Throws a
 * `RangeError` if the next one is not found among 500 million boards.
 */
export function solutions(puzzle: Puzzle): IterableIterator<number[]> {
  // Made outside the generator, so that a wrong puzzle is refused by this call.
  return drain(new (core().CoreSolutions)(puzzle))
}

function* drain(source: CoreSolutions): Generator<number[], undefined> {
  try {
    for (let found = source.forward(); found; found = source.forward()) yield [...found]
  } finally {
    source.free()
  }
}
