// Checks one solver at every size.

import { statusOf } from '../../generated/bindings.js'
import { AMPLE, BRIEF, limits } from '../limits.ts'
import { Guest } from '../sandbox/guest.ts'
import type { Finding, Program } from '../types.ts'
import { type Attempt, attempt, attemptAfresh } from './attempt.ts'
import { describeFailure } from './failure.ts'
import type { Subject } from './load-program.ts'

/** After a wrong count, the sizes up to this one tell which rule the program follows. */
const TELLING_SIZE = 6

/** `announce` hears what would be found if the call about to start never came back. */
export async function checkSolver(
  scripts: Program,
  subject: Subject,
  announce: (finding: Finding) => void,
): Promise<Finding> {
  const { solver, name } = subject
  const attempts: Attempt[] = []
  const passed = (): number[] => attempts.filter(({ problem }) => !problem).map(({ n }) => n)
  let guest: Guest | undefined

  for (let n = solver.origin === 'sprint' ? 0 : 1; n <= limits.largestSolver; n++) {
    if (n > TELLING_SIZE && attempts.some((one) => one.problem && one.n > 0)) break
    const problem = { kind: 'stopped', stop: { kind: 'time' } } as const
    const failure = { n, piece: solver.piece, call: `${name}(${n})`, problem }
    announce({ name, status: 'undecided', passed: passed(), failure })

    if (!guest || solver.origin === 'coding-test') guest = await Guest.open(scripts)
    const mayStandIn = scripts.board && n > TELLING_SIZE
    const latest = mayStandIn
      ? await attemptOnEitherBoard(scripts, guest, subject, n)
      : attempt(guest, subject, n)
    attempts.push(latest)
    if (latest.problem?.kind === 'stopped' && n > 0) break
    if (latest.problem?.kind === 'stopped') guest = undefined
  }

  const passedOnOurBoard = attempts.filter(({ onOurBoard }) => onOurBoard).map(({ n }) => n)
  // n = 0 is a matter of convention, which must not hide a fault in the search.
  const first =
    attempts.find(({ n, problem }) => n > 0 && problem && statusOf(problem) === 'wrong') ??
    attempts.find(({ problem }) => problem)
  const finding = {
    name,
    passed: passed(),
    ...(passedOnOurBoard.length > 0 && { passedOnOurBoard }),
  }
  if (!first) return { ...finding, status: 'right' }
  if (subject.looksUnwritten && first.returned?.text === 'undefined') {
    return { name, status: 'unwritten', passed: [] }
  }
  const failure = await describeFailure(scripts, subject, first, attempts)
  return { ...finding, status: statusOf(failure.problem), failure }
}

/** A `Board` that scans its rows is too slow for the largest sizes, through no fault of its own. */
async function attemptOnEitherBoard(
  scripts: Program,
  guest: Guest,
  subject: Subject,
  n: number,
): Promise<Attempt> {
  // No such Board gets through 40,320 rooks' solutions, so nobody is kept waiting for it to.
  const hurried = subject.solver.piece === 'rook'
  const onTheirs = attempt(guest, subject, n, hurried ? BRIEF : AMPLE)
  if (!ranOutOfTime(onTheirs)) return onTheirs
  const onOurs = await attemptAfresh({ code: scripts.code }, subject, n)
  if (!onOurs.problem) return { ...onOurs, onOurBoard: true }
  return hurried && !ranOutOfTime(onOurs) ? attemptAfresh(scripts, subject, n) : onTheirs
}

function ranOutOfTime({ problem }: Attempt): boolean {
  return problem?.kind === 'stopped' && problem.stop.kind === 'time'
}
