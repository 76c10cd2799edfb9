import { core } from './core.ts'
import type { CoreSearch } from './generated/bindings.js'
import type { Goal, Moment, PackedOutline, Survey, TreeNode, Visit } from './moment.ts'
import { runTask } from './tasks/runner.ts'
import type { SearchOptions, TreeKind } from './types.ts'

/**
 * The viewer's place in a run of any kind; not part of the public API. No method keeps the thread
 * for much longer than it is told to, at any size.
 */
export class Search {
  readonly #search: CoreSearch
  #isFreed = false

  constructor(readonly options: SearchOptions) {
    this.#search = new (core().CoreSearch)(options)
  }

  moment(): Moment {
    return this.#search.moment()
  }

  /** Takes one step; false at the end. */
  next(): boolean {
    return this.#search.forward()
  }

  /** Undoes one step; false at the start. */
  previous(): boolean {
    return this.#search.backward()
  }

  /** Takes up to `steps` steps within the time given, and returns how many it took. */
  play(limits: { steps: number; milliseconds: number; stopAtSolution: boolean }): number {
    return this.#search.play(limits.steps, limits.milliseconds, limits.stopAtSolution)
  }

  /** Sets the goal for `travel`. Any other move drops it. */
  aim(goal: Goal): void {
    this.#search.aim(goal)
  }

  /**
   * Moves towards the goal for about this long; `moment()` is valid in between. A goal that does
   * not exist is `missing`: one ahead leaves the search at the end, one behind leaves it in place.
   */
  travel(milliseconds: number): 'arrived' | 'travelling' | 'missing' {
    return this.#search.travel(milliseconds)
  }

  get hasTree(): boolean {
    return this.#search.hasTree()
  }

  /** The children of the node at the end of `route`, from the left. */
  children(route: number[]): TreeNode[] {
    return this.#search.children(Uint8Array.from(route))
  }

  visit(route: number[]): Visit {
    return this.#search.visit(Uint8Array.from(route))
  }

  /** It takes a few frames at most, and is the same at every moment. */
  outline(kind: TreeKind): PackedOutline {
    return this.#search.outline(kind)
  }

  /** Measures the search in the background, which also makes seeks quick; null if too large. */
  async survey(signal: AbortSignal): Promise<Survey | null> {
    const result = await runTask('survey', this.options, { signal })
    if (!result) return null
    const { landmarks, ...survey } = result
    if (!this.#isFreed) this.#search.adopt(landmarks)
    return survey
  }

  free(): void {
    this.#isFreed = true
    this.#search.free()
  }
}
