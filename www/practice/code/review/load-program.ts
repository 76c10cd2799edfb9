// Loads a program and finds out what is in it.
import { codingTest, type Solver, sprintSolvers } from '../methods.ts'
import { blameLoop } from '../recording/endless-loop.ts'
import { Guest, toScripts } from '../sandbox/guest.ts'
import { definitionOf, isUnwritten, mentions } from '../sandbox/source.ts'
import { Stopped, stopOf } from '../sandbox/stopped.ts'
import type { Program, Report } from '../types.ts'

/** A solver as one program defines it. */
export interface Subject {
  solver: Solver
  name: string
  looksUnwritten: boolean
}

export interface LoadedProgram {
  scripts: Program
  guest: Guest
  subjects: Subject[]
  /** Whether the code itself, not the `Board.js` beside it, defines a `Board`. */
  definesBoard: boolean
  board: Report['board']
}

/** Throws `Stopped` if the program cannot be loaded. */
export async function loadProgram(program: Program): Promise<LoadedProgram> {
  const own = toScripts({ code: program.code })
  const usesBoard = mentions('Board', own.code)
  // Code that brings a Board of its own, or needs none, is not held up by a broken Board.js.
  const bringsBoard = definitionOf('Board', own.code) && !/require\([^)]*board/i.test(own.code)
  const scripts = usesBoard && !bringsBoard && program.board ? toScripts(program) : own
  const guest = await Guest.open(scripts).catch(async (error) => {
    throw new Stopped(await blameLoop(stopOf(error), scripts))
  })

  const defined = (solvers: Solver[]): Subject[] =>
    solvers.flatMap((solver) => {
      const [name, text] = guest.call('find', [solver.names, 'global']) ?? []
      return name && text ? [{ solver, name, looksUnwritten: isUnwritten(text) }] : []
    })
  // In a solvers.js, a function called `solution` is only a helper.
  const sprint = defined(sprintSolvers)
  const subjects = sprint.length > 0 ? sprint : defined([codingTest])
  const ownBoard = guest.call('adoptBoard', [])
  const ranOn = ownBoard ? 'own' : bringsBoard ? undefined : 'ours'
  const board = usesBoard && subjects.length > 0 ? ranOn : undefined
  return { scripts, guest, subjects, definesBoard: ownBoard && !scripts.board, board }
}
