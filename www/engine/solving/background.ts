import { runTask } from '../tasks/runner.ts'
import type { Puzzle } from '../types.ts'
import { attempt } from './attempt.ts'

/** Settles nearly every position of pinned pieces, in less time than a worker takes to start. */
const QUICK_POSITIONS = 1_000

/** As `solve`, but a hard position goes to a worker, with no budget, until `signal` aborts. */
export async function solveInBackground(
  puzzle: Puzzle,
  signal?: AbortSignal,
): Promise<number[] | null> {
  signal?.throwIfAborted()
  const answer = attempt(puzzle, QUICK_POSITIONS)
  return answer === undefined ? runTask('complete', puzzle, { signal }) : answer
}
