import { verdictOf } from '../../generated/bindings.js'
import { sprintSolvers } from '../methods.ts'
import { stopOf } from '../sandbox/stopped.ts'
import type { Finding, Program, Report } from '../types.ts'
import { checkBoard } from './board.ts'
import { loadProgram } from './load-program.ts'
import { checkSolver } from './solvers.ts'

/** Checks whatever the program defines: a `Board`, the sprint's solvers or `solution(n)`. */
export async function check(program: Program, progress: (report: Report) => void): Promise<Report> {
  const findings: Finding[] = []
  try {
    const { scripts, guest, subjects, definesBoard, board } = await loadProgram(program)
    const report = (all: Finding[]): Report => ({ verdict: verdictOf(all), board, findings: all })
    if (definesBoard) findings.push(...(await checkBoard(scripts, guest)))
    for (const subject of subjects) {
      const announce = (pending: Finding): void => progress(report([...findings, pending]))
      findings.push(await checkSolver(scripts, subject, announce))
    }
    if (subjects[0]?.solver.origin === 'sprint') {
      const absent = sprintSolvers.filter((one) => !subjects.some(({ solver }) => solver === one))
      findings.push(
        ...absent.map(({ names }): Finding => ({ name: names[0], status: 'absent', passed: [] })),
      )
    }
    return report(findings)
  } catch (error) {
    return { verdict: 'undecided', stop: stopOf(error), findings }
  }
}
