// Gathers the evidence about a solver's smallest failing case, for the core to name its cause.
import { CoreRecording, statusOf } from '../../generated/bindings.js'
import { record } from '../recording/record.ts'
import type { Failure, Problem, Program } from '../types.ts'
import { type Attempt, attemptAfresh, locate } from './attempt.ts'
import type { Subject } from './load-program.ts'

export async function describeFailure(
  scripts: Program,
  subject: Subject,
  failed: Attempt,
  all: Attempt[],
): Promise<Failure> {
  const { solver, name } = subject
  const { piece } = solver
  const { n, returned } = failed
  const answer = returned?.answer
  const problem = (await locate(scripts, subject, failed)) as Problem
  const attack = problem.kind === 'attack' ? problem.attack : undefined
  const failure: Failure = {
    n,
    piece,
    call: `${name}(${n})`,
    returned: returned?.text,
    problem,
    at: problem.kind === 'stopped' ? problem.stop.at : undefined,
    picture: Array.isArray(answer) ? { shows: 'returned', pieces: answer, attack } : undefined,
  }
  if (statusOf(problem) === 'undecided') return failure

  const isRight = async (program: Program): Promise<boolean> =>
    !(await attemptAfresh(program, subject, n)).problem
  const { moves, longer } =
    answer !== undefined && n > 0 ? await record(scripts, subject, failed) : {}
  const { markStays, pieceStays } = longer ?? {}
  const evidence = {
    answer,
    owesMatrix: returned !== undefined && solver.returns === 'board',
    markStays: markStays !== undefined,
    rightAlone: solver.origin === 'sprint' && (await isRight(scripts)),
    rightOnOurBoard: scripts.board !== undefined && (await isRight({ code: scripts.code })),
  }
  const counts = all.filter((one) => one.n > 0).map((one) => one.returned?.answer)
  // A recording that was cut short cannot show that something never happens.
  const own = new CoreRecording(n, piece, moves && !moves.cut ? moves.masks : new Uint8Array())
  const other = new CoreRecording(longer?.n ?? n, piece, longer?.masks ?? new Uint8Array())
  const numbers = Float64Array.from(counts.filter((one) => typeof one === 'number'))
  const { mistake, picture = failure.picture, move } = own.diagnose(evidence, other, numbers)
  own.free()
  other.free()
  if (pieceStays && !mistake)
    return { ...failure, mistake: 'no-undo', at: { file: 'code', line: pieceStays } }
  const line = mistake === 'mark-stays' ? markStays : move && moves?.lines[move - 1]
  return { ...failure, mistake, picture, move, at: line ? { file: 'code', line } : failure.at }
}
