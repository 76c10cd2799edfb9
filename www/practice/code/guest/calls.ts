// Finding and calling what the learner has written.
import type { Square } from '../../../engine/types.ts'
import { Board } from '../../../sprint/board.ts'
import { lineMethods } from '../methods.ts'
import { module, scope } from './globals.ts'
import { show } from './show.ts'

type Callable = (...args: unknown[]) => unknown
type BoardClass = new (matrix: number[][]) => Record<string, Callable>

/** What a solver returned. `answer` is there if it has the shape of a count or of a board. */
export interface Returned {
  text: string
  answer?: number | Square[] | undefined
}

// biome-ignore lint/security/noGlobalEval: only global code can see a top-level const or class
const evaluate = globalThis.eval

function lookUp(name: string): Callable | undefined {
  const declared = evaluate(`typeof ${name} === 'function' ? ${name} : undefined`)
  const exported = (module.exports as Record<string, unknown> | null)?.[name]
  return [declared, scope[name], exported].find((one) => typeof one === 'function')
}

function ownBoard(): BoardClass | undefined {
  const hasAMethod = (prototype: Record<string, unknown> | undefined): boolean =>
    lineMethods.some(({ names }) => names.some((name) => prototype?.[name]))
  const candidates = [lookUp('Board'), scope.Board, module.exports] as (BoardClass | undefined)[]
  return candidates.find((one) => (one as unknown) !== Board && hasAMethod(one?.prototype))
}

/** After a `Board.js` has run: makes its class the global one, however it was declared. */
export function adoptBoard(): boolean {
  const own = ownBoard()
  if (own) scope.Board = own
  return own !== undefined
}

/** The first of `names` that is a function, or a method of the learner's `Board`, with its text. */
export function find(names: string[], where: 'global' | 'board'): [string, string] | undefined {
  for (const name of names) {
    const found = where === 'global' ? lookUp(name) : ownBoard()?.prototype[name]
    if (typeof found === 'function') return [name, String(found)]
  }
  return undefined
}

export function solve(name: string, n: number, returns: 'count' | 'board'): Returned {
  const value = lookUp(name)?.call(scope, n)
  const count =
    Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined
  return { text: show(value), answer: returns === 'count' ? count : piecesOf(value, n) }
}

function piecesOf(value: unknown, n: number): Square[] | undefined {
  // The sprint's specs hand the answer to `new Board`, for which { n } is an empty board too.
  if (show(value) === `{n: ${n}}`) return []
  const isRow = (row: unknown): row is unknown[] => Array.isArray(row) && row.length === n
  if (!isRow(value)) return undefined
  const pieces: Square[] = []
  for (const [row, cells] of value.entries()) {
    if (!isRow(cells)) return undefined
    for (const [col, cell] of cells.entries()) {
      if (cell === 1 || cell === true) pieces.push([row, col])
      else if (cell !== 0 && cell !== false) return undefined
    }
  }
  return pieces
}

function boardWith(Class: BoardClass, n: number, pieces: Square[]): Record<string, Callable> {
  const matrix = []
  for (let row = 0; row < n; row++) matrix[row] = new Array(n).fill(0)
  for (const [row, col] of pieces) matrix[row][col] = 1
  return new Class(matrix)
}

/** One question to a method of the learner's `Board`. */
export function ask(name: string, n: number, pieces: Square[], args: number[]): string {
  return show(boardWith(ownBoard() as BoardClass, n, pieces)[name](...args))
}

/**
 * Every question on every board. A letter an answer: `t` and `f` for true and false, `T` and `F`
 * for other values that count as such, and `!` where it threw.
 */
export function askAll(name: string, n: number, boards: Square[][], questions: number[][]): string {
  const Class = ownBoard() as BoardClass
  const letters = []
  for (const pieces of boards) {
    const board = boardWith(Class, n, pieces)
    for (const args of questions) {
      try {
        const value = board[name](...args)
        letters.push(value === true ? 't' : value === false ? 'f' : value ? 'T' : 'F')
      } catch (error) {
        // Running out of stack or memory is no answer to this one question.
        if (error === null || (error as Error).name === 'InternalError') throw error
        letters.push('!')
      }
    }
  }
  return letters.join('')
}
