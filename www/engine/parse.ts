import { read } from './notation.ts'
import type { Square } from './types.ts'

export type { ParseError } from './notation.ts'

/**
 * Reads a board: a list of columns, a matrix of 0 and 1, rows of `Q` and `.`, chess squares or
 * a FEN. Bytes may be UTF-8 or UTF-16. The pieces come in reading order.
 *
 * @throws ParseError with the `line` and `column` of what is wrong.
 */
export function parse(input: string | Uint8Array): { n: number; pieces: Square[] } {
  const { n, pieces } = read(input)
  return { n, pieces }
}
