// One call of a solver, judged by the core.
import { flaw } from '../../generated/bindings.js'
import type { Returned } from '../guest/calls.ts'
import { allowanceFor } from '../limits.ts'
import { blameLoop } from '../recording/endless-loop.ts'
import { Guest } from '../sandbox/guest.ts'
import { stopOf } from '../sandbox/stopped.ts'
import type { Problem, Program } from '../types.ts'
import type { Subject } from './load-program.ts'

export interface Attempt {
  n: number
  returned?: Returned
  /** Missing if the answer is right. */
  problem?: Problem | undefined
  /** Our `Board` stood in for the learner's. */
  onOurBoard?: boolean
}

export function attempt(
  guest: Guest,
  { solver, name }: Subject,
  n: number,
  allowance = allowanceFor(n),
): Attempt {
  try {
    const returned = guest.call('solve', [name, n, solver.returns], allowance)
    if (returned.answer === undefined)
      return { n, returned, problem: { kind: `not-a-${solver.returns}` } }
    return { n, returned, problem: flaw(n, solver.piece, returned.answer) }
  } catch (error) {
    return { n, problem: { kind: 'stopped', stop: stopOf(error) } }
  }
}

/** An attempt in a sandbox of its own. */
export function attemptAfresh(scripts: Program, subject: Subject, n: number): Promise<Attempt> {
  return Guest.open(scripts).then(
    (guest) => attempt(guest, subject, n),
    (error) => ({ n, problem: { kind: 'stopped', stop: stopOf(error) } }),
  )
}

/** The problem of an attempt, with the loop named if one used up the time. */
export async function locate(
  scripts: Program,
  subject: Subject,
  { n, problem }: Attempt,
): Promise<Problem | undefined> {
  if (problem?.kind !== 'stopped') return problem
  const again = (guest: Guest): unknown =>
    guest.call('solve', [subject.name, n, subject.solver.returns])
  return { ...problem, stop: await blameLoop(problem.stop, scripts, again) }
}
