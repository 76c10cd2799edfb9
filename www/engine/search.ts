import { core } from './core.ts'
import type { CoreSearch } from './generated/bindings.js'
import type { Goal, Moment, Subtree, Survey, TreeNode } from './moment.ts'
import type { SolverOptions } from './search-tasks.ts'
import { unpackStep } from './step.ts'
import { runTask } from './tasks/runner.ts'
import type { Square } from './types.ts'

/**
 * The viewer's place in a search; not part of the public API. No method keeps the thread for much
 * longer than it is told to, at any size.
 */
export class Search {
  readonly #options: SolverOptions
  readonly #search: CoreSearch
  #isFreed = false

  constructor({ n, piece, pinned, blocked, strategy }: SolverOptions) {
    const options = { n, piece, pinned, blocked, strategy } as SolverOptions
    this.#search = new (core().CoreSearch)(options)
    this.#options = options
  }

  moment(): Moment {
    const moment = this.#search.moment()
    moment.step &&= unpackStep(moment.step)
    moment.next &&= unpackStep(moment.next)
    return moment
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

  /** The squares that the pinned pieces and those in the first `rows` of `columns` attack. */
  attacked(rows: number): Square[] {
    return this.#search.attacked(rows)
  }

  /** The children of the node at the end of `path`, from the left. Measures nothing. */
  children(path: number[]): TreeNode[] {
    return this.#search.children(path)
  }

  /** Measures the node at the end of `path`, for a millisecond at most. */
  subtree(path: number[]): Subtree {
    return this.#search.subtree(path)
  }

  /** Measures the search in the background, which also makes seeks quick; null if too large. */
  async survey(signal: AbortSignal): Promise<Survey | null> {
    const result = await runTask('survey', this.#options, { signal })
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
