import { record } from '../recording/record.ts'
import type { Guest } from '../sandbox/guest.ts'
import { stopOf } from '../sandbox/stopped.ts'
import type { Logs, Program, Run } from '../types.ts'
import { attempt, locate } from './attempt.ts'
import { loadProgram } from './load-program.ts'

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
    const { scripts, guest, subjects, board } = await loadProgram(program)
    const subject =
      subjects.find(({ name }) => name === request.name) ??
      subjects.findLast(({ looksUnwritten }) => !looksUnwritten) ??
      subjects.at(-1)
    if (!subject) return { ...nothing, logs: logsOf(guest) }

    const { solver, name } = subject
    const made = attempt(guest, subject, n)
    return {
      names: subjects.map((one) => one.name),
      name,
      n,
      piece: solver.piece,
      board,
      returned: made.returned?.text,
      problem: await locate(scripts, subject, made),
      search: (await record(scripts, subject, made)).moves,
      logs: logsOf(guest),
    }
  } catch (error) {
    return { ...nothing, stop: stopOf(error) }
  }
}

function logsOf(guest: Guest): Logs {
  try {
    return guest.call('takeLogs', [])
  } catch {
    // There is no memory left to hand them over with.
    return NO_LOGS
  }
}
