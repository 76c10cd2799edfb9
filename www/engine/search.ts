// The viewer's place in a search. Not part of the public API.
import { core } from './core.ts'
import type { CoreSearch } from './generated/bindings.js'
import type { Goal, Moment, SearchCursor, Subtree, Survey, TreeNode } from './moment.ts'
import { unpackStep } from './searching/step.ts'
import type { SolverOptions } from './searching/task.ts'
import { runTask } from './tasks/runner.ts'
import type { Square } from './types.ts'

export class Search implements SearchCursor {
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

  next(): boolean {
    return this.#search.forward()
  }

  previous(): boolean {
    return this.#search.backward()
  }

  play(limits: { steps: number; milliseconds: number; stopAtSolution: boolean }): number {
    return this.#search.play(limits.steps, limits.milliseconds, limits.stopAtSolution)
  }

  aim(goal: Goal): void {
    this.#search.aim(goal)
  }

  travel(milliseconds: number): 'arrived' | 'travelling' | 'missing' {
    return this.#search.travel(milliseconds)
  }

  attacked(rows: number): Square[] {
    return this.#search.attacked(rows)
  }

  children(path: number[]): TreeNode[] {
    return this.#search.children(path)
  }

  subtree(path: number[]): Subtree {
    return this.#search.subtree(path)
  }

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
