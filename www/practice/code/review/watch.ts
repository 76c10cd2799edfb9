import { record } from '../recording/record.ts'
import type { Session } from '../sandbox/session.ts'
import { stopOf } from '../sandbox/stopped.ts'
import type { Logs, Program, Run } from '../types.ts'
import { attempt, locate } from './attempt.ts'
import { survey } from './survey.ts'

const NO_LOGS: Logs = { lines: [], omitted: 0 }

/** Runs one solver at one size: as it is for its answer and logs, then again for its moves. */
export async function watch(request: {
  program: Program
  n: number
  name?: string | undefined
}): Promise<Run> {
  const { program, n } = request
  const nothing: Run = { names: [], n, piece: 'queen', logs: NO_LOGS }
  try {
    const { scripts, session, subjects, board } = await survey(program)
    const subject =
      subjects.find(({ name }) => name === request.name) ??
      subjects.findLast(({ looksUnwritten }) => !looksUnwritten) ??
      subjects.at(-1)
    if (!subject) return { ...nothing, logs: logsOf(session) }

    const { solver, name } = subject
    const made = attempt(session, subject, n)
    return {
      names: subjects.map((one) => one.name),
      name,
      n,
      piece: solver.piece,
      board,
      returned: made.returned?.text,
      problem: await locate(scripts, subject, made),
      moves: (await record(scripts, solver, name, n)).moves,
      logs: logsOf(session),
    }
  } catch (error) {
    return { ...nothing, stop: stopOf(error) }
  }
}

function logsOf(session: Session): Logs {
  try {
    return session.call('takeLogs', [])
  } catch {
    // There is no memory left to hand them over with.
    return NO_LOGS
  }
}
