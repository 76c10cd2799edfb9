// What stands on a board's squares.
import type { Square } from '../../engine/types.ts'
import { includes, sameSquare } from '../squares.ts'
import type { Grid } from './grid.ts'
import type { Palette } from './palette.ts'
import { PIECE_PATHS } from './pieces.ts'
import type { Scene } from './scene.ts'
import { group, label, type Shape, shape } from './shape.ts'

/** Past this size, a number on a square would be too small to read. */
export const NUMBERED_UP_TO = 20

const ROUND = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }

const cross = (r: number): string => `M${-r} ${-r}L${r} ${r}M${r} ${-r}L${-r} ${r}`

export function marks(scene: Scene, grid: Grid, palette: Palette): Shape[] {
  const { pieces = [], pinned = [], best = [], attack, solved } = scene
  const d = PIECE_PATHS[scene.piece ?? 'queen']
  const on = (
    squares: (Square | null | undefined)[],
    name: string,
    draw: (square: Square, at: number) => Shape[],
  ): Shape =>
    group(
      { class: name },
      squares.map(
        (square, at) => square && group({ transform: grid.within(square) }, draw(square, at)),
      ),
    )
  const badge = (sign: string, fill: string): Shape[] => [
    shape('circle', { cx: 30, cy: 28, r: 16, fill }),
    shape('path', {
      ...ROUND,
      d: sign,
      transform: 'translate(30 28)',
      stroke: palette.surface,
      'stroke-width': 4,
    }),
  ]
  const frame = (inset: number, stroke: string, fill = 'none'): Shape =>
    shape('rect', {
      x: inset - 50,
      y: inset - 50,
      width: 100 - 2 * inset,
      height: 100 - 2 * inset,
      rx: 6,
      fill,
      stroke,
      'stroke-width': 5,
    })
  const occupied = [...pieces, ...pinned]
  const rejection = (square: Square): Shape[] => {
    if (includes(occupied, square)) return badge(cross(6), palette.conflict)
    // The one that is being explained is loud, and the earlier ones are quiet.
    const look = sameSquare(square, attack?.target)
      ? { d: cross(19), stroke: palette.conflict, 'stroke-width': 10 }
      : { d: cross(8), stroke: palette.piece, 'stroke-width': 4, opacity: 0.45 }
    return [shape('path', { ...ROUND, ...look })]
  }
  const rejected = (scene.rejected ?? []).filter(
    (square) => !(attack && grid.isBetween(square, attack.from, attack.target)),
  )
  const numbers =
    scene.n <= NUMBERED_UP_TO
      ? (scene.squareNumbers ?? []).filter(([at]) => !includes(occupied, at))
      : []
  return [
    on(scene.blocked ?? [], 'blocked', () => [
      shape('path', {
        ...ROUND,
        d: 'M-36-36h72v72h-72zM-36-12l24-24M-36 12l48-48M-36 36l72-72M-12 36l48-48M12 36l24-24',
        stroke: palette.piece,
        'stroke-width': 4,
        opacity: 0.65,
      }),
    ]),
    on(best, 'best', () => [frame(12, palette.solution, palette.surface)]),
    on(
      numbers.map(([square]) => square),
      'numbers',
      (square, at) => [
        label(
          String(numbers[at][1]),
          0,
          0,
          40,
          includes(best, square)
            ? { fill: palette.solution, 'font-weight': 700 }
            : { fill: palette.piece },
        ),
      ],
    ),
    on([scene.ghost], 'ghost', () => [shape('path', { d, fill: palette.piece, opacity: 0.3 })]),
    on([scene.lifted], 'lifted', () => [
      shape('path', { d, fill: palette.piece, opacity: 0.3 }),
      ...badge('M0 7V-7M-6-1l6-6l6 6', palette.accent),
    ]),
    on(pinned, 'pinned', () => [
      shape('circle', { r: 42, fill: solved ? palette.solution : palette.accent }),
      shape('path', { d, fill: palette['on-accent'], transform: 'scale(.74)' }),
    ]),
    on(pieces, 'pieces', () => [
      shape('path', { d, fill: solved ? palette.solution : palette.piece }),
    ]),
    on(rejected, 'rejected', rejection),
    on([scene.question], 'question', () => [
      shape('circle', { r: 32, fill: palette.surface, stroke: palette.accent, 'stroke-width': 4 }),
      label('?', 0, 0, 44, { fill: palette.accent, 'font-weight': 700 }),
    ]),
    on([scene.selected], 'selected', () => [frame(3, palette.accent)]),
  ]
}
