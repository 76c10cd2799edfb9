import type { Square } from '../../engine/types.ts'
import type { BoardWords } from '../../locales/index.ts'
import { colLabel, rowLabel } from '../coordinates.ts'
import type { Description } from '../description/description.ts'
import type { Scene } from '../figures/scene.ts'

/** "row 2, column 3", or "square d2". */
export function squareName(
  [row, col]: Square,
  { n, coordinates }: Pick<Scene, 'n' | 'coordinates'>,
  words: BoardWords,
): string {
  const system = coordinates ?? '0'
  const name = system === 'chess' ? words.chessSquare : words.square
  return name(rowLabel(row, n, system), colLabel(col, system))
}

/** "(2, 3)", or "d2". */
export function shortName(
  [row, col]: Square,
  { n, coordinates }: Pick<Description, 'n' | 'coordinates'>,
): string {
  const [rank, file] = [rowLabel(row, n, coordinates), colLabel(col, coordinates)]
  return coordinates === 'chess' ? file + rank : `(${rank}, ${file})`
}

/** "[1, 3, 0, 2]" or "b4 d3 a2 c1", of pieces in reading order; short enough for a sentence. */
export function boardName(
  pieces: Square[],
  description: Pick<Description, 'n' | 'coordinates'>,
): string {
  const { coordinates } = description
  const names = pieces
    .slice(0, 12)
    .map((at) =>
      coordinates === 'chess' ? shortName(at, description) : colLabel(at[1], coordinates),
    )
  if (pieces.length > names.length) names.push('…')
  return coordinates === 'chess' ? names.join(' ') : `[${names.join(', ')}]`
}
