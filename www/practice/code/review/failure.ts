// Gathers the evidence about a solver's smallest failing case.
import type { Square } from '../../../engine/types.ts'
import { CoreRecording, flaw } from '../../generated/bindings.js'
import { type Recording, record } from '../recording/record.ts'
import { statusOf } from '../status.ts'
import type { Diagnosis, Failure, Mistake, Picture, Problem, Program } from '../types.ts'
import { type Attempt, attemptAfresh, locate } from './attempt.ts'
import type { Subject } from './survey.ts'

type Answer = number | Square[]

export async function describeFailure(
  scripts: Program,
  subject: Subject,
  failed: Attempt,
  all: Attempt[],
): Promise<Failure> {
  const { solver, name } = subject
  const { n, returned } = failed
  const answer = returned?.answer
  const problem = (await locate(scripts, subject, failed)) as Problem
  const attack = problem.kind === 'attack' ? problem.attack : undefined
  const failure: Failure = {
    n,
    piece: solver.piece,
    call: `${name}(${n})`,
    returned: returned?.text,
    problem,
    at: problem.kind === 'stopped' ? problem.stop.at : undefined,
    picture: Array.isArray(answer) ? { shows: 'returned', pieces: answer, attack } : undefined,
  }
  if (n === 0) {
    const onlyThere = all.some((other) => other.n === 1 && !other.problem)
    return { ...failure, mistake: onlyThere ? 'zero-size' : undefined }
  }
  if (statusOf(problem) === 'undecided') return failure

  const mistake = await mistakeOutside(scripts, subject, n)
  if (mistake) return { ...failure, mistake }
  if (returned && solver.returns === 'board' && !flaw(n, solver.piece, []))
    failure.mistake = 'no-solution'
  if (answer === undefined) return failure

  const recording = await record(scripts, solver, name, n)
  const counts = all.filter((one) => one.n > 0).map((one) => one.returned?.answer)
  const diagnosis = diagnose(
    failure,
    recording,
    answer,
    counts.filter((one) => typeof one === 'number'),
  )
  return withDiagnosis(failure, diagnosis, recording, answer)
}

/** The mistake is not in the search if the same call is right on its own, or on our `Board`. */
async function mistakeOutside(
  scripts: Program,
  subject: Subject,
  n: number,
): Promise<Mistake | undefined> {
  const isRight = async (program: Program): Promise<boolean> =>
    !(await attemptAfresh(program, subject, n)).problem
  if (subject.solver.origin === 'sprint' && (await isRight(scripts))) return 'state-kept'
  return scripts.board && (await isRight({ code: scripts.code })) ? 'own-board' : undefined
}

function diagnose(
  { n, piece }: Failure,
  { moves, longer }: Recording,
  answer: Answer,
  counts: number[],
): Diagnosis {
  // A recording that was cut short cannot show that something never happens.
  const own = new CoreRecording(n, piece, moves && !moves.cut ? moves.masks : new Uint8Array())
  const other = new CoreRecording(longer?.n ?? n, piece, longer?.masks ?? new Uint8Array())
  const diagnosis = own.diagnose(answer, other, Float64Array.from(counts))
  own.free()
  other.free()
  return diagnosis
}

function withDiagnosis(
  failure: Failure,
  diagnosis: Diagnosis,
  { moves, markStays }: Recording,
  answer: Answer,
): Failure {
  const { mistake = failure.mistake, at: move } = diagnosis
  const { problem } = failure
  const tooFew =
    problem.kind === 'count'
      ? Number(answer) < problem.expected
      : problem.kind === 'pieces' && problem.found < problem.expected
  const found = { ...failure, mistake, picture: pictureOf(diagnosis, failure.picture) }
  if (moves && move !== undefined)
    return { ...found, move: move + 1, at: { file: 'code', line: moves.lines[move] } }
  if (markStays && tooFew)
    return { ...found, mistake: 'mark-stays', at: { file: 'code', line: markStays } }
  return found
}

function pictureOf(
  { mistake, pieces, attack, at, missed }: Diagnosis,
  returned: Picture | undefined,
): Picture | undefined {
  if (at !== undefined && mistake !== 'rows-emptied') return { shows: 'moment', pieces, attack }
  if (returned || pieces.length === 0) return returned
  return { shows: missed ? 'missed' : 'accepted', pieces, attack }
}
