// Boards as text, for the page and the command line. Only `parse` is in the public API.
import { core } from './core.ts'
import { textOf } from './decoding.ts'
import type { Attack, Piece, Square } from './types.ts'

export type Format = 'columns' | 'matrix' | 'picture' | 'chess' | 'fen'

/** How a text was read. The board itself always counts from 0. */
export interface HowRead {
  n: number
  format: Format
  countsFrom: 0 | 1
}

export interface Reading extends HowRead {
  /** In reading order. */
  pieces: Square[]
}

export interface Check extends HowRead {
  pieceCount: number
  solved: boolean
  /** How many pairs of pieces share a line. */
  attackCount: number
  /** The first ten of them. */
  attacks: Attack[]
}

type Problem =
  | { code: 'too-long' | 'too-large' | 'not-text' | 'no-board' | 'several' }
  | { code: 'unexpected' | 'missing' | 'unclosed' | 'repeated' }
  | { code: 'off-board' | 'zero-and-n'; n: number }
  | { code: 'ragged'; length: number; expected: number }
  | { code: 'not-square'; rows: number; columns: number }

/** A `SyntaxError`, or a `RangeError` for a text past a limit. `line` and `column` count from 1. */
export type ParseError = Error & Problem & { line: number; column: number; found: string }

export function isParseError(error: unknown): error is ParseError {
  return error instanceof Error && 'code' in error && 'found' in error
}

/** @throws ParseError */
export function read(input: string | Uint8Array): Reading {
  return core().readBoard(textOf(input))
}

/** @throws ParseError */
export function check(input: string | Uint8Array, piece?: Piece): Check {
  return core().checkBoard(textOf(input), piece)
}

/**
 * Text that `read` turns back into this board, or null if the format cannot say it: a list has one
 * piece a row, and chess squares end at z and do not give the size.
 */
export function write(n: number, pieces: Square[], format: Format, piece?: Piece): string | null {
  const rows = Array.from({ length: n }, () => new Array<number>(n).fill(0))
  for (const [row, col] of pieces) rows[row][col] = 1
  const text = WRITERS[format](rows, piece === 'rook' ? 'R' : 'Q')
  try {
    const again = read(text)
    const isSame = again.n === n && again.pieces.length === pieces.length
    return isSame && again.pieces.every(([row, col]) => rows[row][col]) ? text : null
  } catch (error) {
    if (isParseError(error)) return null
    throw error
  }
}

const WRITERS: Record<Format, (rows: number[][], letter: string) => string> = {
  columns: (rows) => `[${rows.map((cells) => cells.indexOf(1)).join(', ')}]`,
  matrix: (rows) => `[${rows.map((cells) => `[${cells.join(', ')}]`).join(',\n ')}]`,
  picture: (rows, letter) =>
    rows.map((cells) => cells.map((cell) => (cell ? letter : '.')).join(' ')).join('\n'),
  chess: (rows) =>
    rows
      .flatMap((cells, row) => cells.map((cell, col) => cell && chessName(rows.length, [row, col])))
      .filter(Boolean)
      .join(' '),
  fen: (rows, letter) =>
    WRITERS.picture(rows, letter)
      .replaceAll(' ', '')
      .replaceAll('\n', '/')
      .replace(/\.+/g, (empty) => String(empty.length)),
}

/** Past the last file, z, the name is one that `read` refuses. */
export function chessName(n: number, [row, col]: Square): string {
  return `${'abcdefghijklmnopqrstuvwxyz'[col] ?? '?'}${n - row}`
}
