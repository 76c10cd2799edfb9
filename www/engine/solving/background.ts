import { runTask } from '../tasks/runner.ts'
import type { Puzzle } from '../types.ts'

/** As `solve`, but a hard position goes to a worker, with no budget, until `signal` aborts. */
export function solveInBackground(puzzle: Puzzle, signal?: AbortSignal): Promise<number[] | null> {
  return runTask('complete', puzzle, { signal })
}
