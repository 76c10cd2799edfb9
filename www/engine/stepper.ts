import type { Freeable } from './freeable.ts'

/** A search of the core. `Taken` is a step in the form in which it crosses from the wasm. */
interface CoreStepper<Taken> {
  index(): number
  forward(): Taken | undefined
  backward(): Taken | undefined
  seek(index: number): void
  advance(steps: number): number
  total(): number
  free(): void
}

/** What `Solver` and `Run` have in common: a place in a search, which can move both ways. */
export class Stepper<Step, Taken = Step> implements IterableIterator<Step> {
  readonly #search: Freeable<CoreStepper<Taken>>
  readonly #unpack: (taken: Taken) => Step

  protected constructor(search: Freeable<CoreStepper<Taken>>, unpack: (taken: Taken) => Step) {
    this.#search = search
    this.#unpack = unpack
  }

  /** The number of steps taken: 0 before the first, `total()` after the last. */
  get index(): number {
    return this.#search.value.index()
  }

  next(): IteratorResult<Step, undefined> {
    return this.#result(this.#search.value.forward())
  }

  /** Undoes a step and gives it; `next()` would give it again. */
  previous(): IteratorResult<Step, undefined> {
    return this.#result(this.#search.value.backward())
  }

  /** Goes to the moment after `index` steps, from 0 to `total()`. */
  seek(index: number): void {
    this.#search.value.seek(index)
  }

  /** Takes this many steps, or all that are left, and returns how many it took. */
  advance(steps: number): number {
    return this.#search.value.advance(steps)
  }

  /** The number of steps in the whole search. Every seek is quick afterwards. */
  total(): number {
    return this.#search.value.total()
  }

  /**
   * Gives its memory back now. The garbage collector does so too, but never in the middle of a
   * synchronous loop.
   */
  free(): void {
    this.#search.free()
  }

  [Symbol.iterator](): this {
    return this
  }

  #result(taken: Taken | undefined): IteratorResult<Step, undefined> {
    return taken ? { done: false, value: this.#unpack(taken) } : { done: true, value: undefined }
  }
}
