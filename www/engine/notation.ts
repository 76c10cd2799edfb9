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

/** Text that is read back as this board, or null if the format cannot say it. */
export function writeBoard(
  n: number,
  pieces: Square[],
  format: Format,
  piece: Piece,
): string | null {
  return core().writeBoard(n, pieces, format, piece) ?? null
}
