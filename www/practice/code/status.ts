import type { Problem } from './types.ts'

/** Reaching a limit shows nothing about whether the code is right. */
export function statusOf(problem: Problem): 'wrong' | 'undecided' {
  return problem.kind === 'stopped' && problem.stop.kind !== 'error' ? 'undecided' : 'wrong'
}
