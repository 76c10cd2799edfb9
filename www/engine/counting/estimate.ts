import { core } from '../core.ts'
import { runTask } from '../tasks/runner.ts'
import type { Puzzle } from '../types.ts'
import { cores } from './shares.ts'
import { jobOf, withCounter } from './task.ts'

/**
 * Roughly how many seconds `count` would take on this machine; 0 if it is over at once. It answers
 * within a second or so, and refuses what `count` refuses.
 */
export async function estimateCount(
  puzzle: Puzzle,
  { signal }: { signal?: AbortSignal | undefined } = {},
): Promise<number> {
  signal?.throwIfAborted()
  if (core().factorialToCount(puzzle) !== undefined) return 0
  if (withCounter(core(), { puzzle, distinct: false }, (counter) => counter.isQuick())) return 0
  return (await runTask('timeCount', jobOf(puzzle, false), { signal })) / cores()
}
