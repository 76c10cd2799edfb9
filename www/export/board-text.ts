// A board as text, in the formats that the core reads.
import {
  type Format,
  isParseError,
  type Piece,
  readBoard,
  type Square,
  shortName,
} from '../viewer/kit.ts'

const WRITERS: Record<Format, (rows: number[][], letter: string) => string> = {
  columns: (rows) => `[${rows.map((cells) => cells.indexOf(1)).join(', ')}]`,
  matrix: (rows) => `[${rows.map((cells) => `[${cells.join(', ')}]`).join(',\n ')}]`,
  picture: (rows, letter) =>
    rows.map((cells) => cells.map((cell) => (cell ? letter : '.')).join(' ')).join('\n'),
  chess(rows) {
    const name = (row: number, col: number): string =>
      shortName([row, col], { n: rows.length, coordinates: 'chess' })
    const names = rows.flatMap((cells, row) => cells.map((cell, col) => cell && name(row, col)))
    return names.filter(Boolean).join(' ')
  },
  fen: (rows, letter) =>
    WRITERS.picture(rows, letter)
      .replaceAll(' ', '')
      .replaceAll('\n', '/')
      .replace(/\.+/g, (empty) => String(empty.length)),
}

/**
 * Text that the core reads back as this board, or null if the format cannot say it: a list has one
 * piece a row, and chess squares end at z and do not give the size.
 */
export function writeBoard(
  n: number,
  pieces: Square[],
  format: Format,
  piece: Piece,
): string | null {
  const rows = Array.from({ length: n }, () => new Array<number>(n).fill(0))
  for (const [row, col] of pieces) rows[row][col] = 1
  const text = WRITERS[format](rows, piece === 'rook' ? 'R' : 'Q')
  try {
    const again = readBoard(text)
    const isSame = again.n === n && again.pieces.length === pieces.length
    return isSame && again.pieces.every(([row, col]) => rows[row][col]) ? text : null
  } catch (error) {
    if (isParseError(error)) return null
    throw error
  }
}
