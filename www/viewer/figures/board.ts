// The one drawing of a board, for the screen and for files.
import type { Attack, Line, Square } from '../../engine/types.ts'
import { ARROWS, colLabel, rowLabel, signed } from '../coordinates.ts'
import { includes, range } from '../squares.ts'
import type { Palette } from './palette.ts'
import { PIECE_PATHS } from './pieces.ts'
import type { Scene } from './scene.ts'
import { type Figure, group, label, path, type Shape, shape } from './shape.ts'

const BOARD_EXTENT = 400
/** Room for the labels, above and to the left; the other sides match it so the board is centred. */
const BOARD_MARGIN = 20

/** Where squares are, in a figure's units. */
class Grid {
  readonly cell: number

  constructor(
    readonly n: number,
    readonly margin: number,
  ) {
    this.cell = (BOARD_EXTENT - 2 * margin) / Math.max(n, 1)
  }

  /** The centre of a row or a column, on or off the board. */
  at(index: number): number {
    return this.margin + (index + 0.5) * this.cell
  }

  /** Path data for whole squares. */
  area(squares: Square[]): string {
    const { cell } = this
    const corner = (index: number): number => this.at(index) - cell / 2
    return squares
      .map(([row, col]) => path`M${corner(col)} ${corner(row)}h${cell}v${cell}h${-cell}z`)
      .join('')
  }

  /** Path data for a dot on each square, given a round cap. */
  dots(squares: Square[]): string {
    return squares.map(([row, col]) => path`M${this.at(col)} ${this.at(row)}h0`).join('')
  }

  /** A transform under which a square is 100 units wide, around the origin. */
  within([row, col]: Square): string {
    return path`translate(${this.at(col)} ${this.at(row)}) scale(${(this.cell / 100).toFixed(4)})`
  }

  /** Path data from one square's centre to another's, longer by so many squares at each end. */
  between([row, col]: Square, [toRow, toCol]: Square, before = 0, after = before): string {
    const [dx, dy] = [Math.sign(toCol - col), Math.sign(toRow - row)]
    return path`M${this.at(col - dx * before)} ${this.at(row - dy * before)}L${this.at(toCol + dx * after)} ${this.at(toRow + dy * after)}`
  }

  /** Path data for a line from edge to edge, even if it has only one square. */
  across({ kind, ends: [[row, col], [toRow, toCol]] }: Line): string {
    const dy = kind === 'row' ? 0 : 0.5
    const dx = kind === 'column' ? 0 : kind === 'minor' ? -0.5 : 0.5
    return this.between([row - dy, col - dx], [toRow + dy, toCol + dx])
  }
}

export function drawBoard(scene: Scene, palette: Palette): Figure {
  const grid = new Grid(scene.n, scene.coordinates === null ? 2 : BOARD_MARGIN)
  const { cell, margin } = grid
  const side = BOARD_EXTENT - 2 * margin
  const frame = { x: margin, y: margin, width: side, height: side }
  const stroke = Math.min(Math.max(cell / 22, 1.2), 3.2)
  const conflicts = scene.conflicts ?? []
  const shapes = [
    shape('rect', { ...frame, fill: palette['light-square'] }),
    shape('path', { d: darkSquares(grid), fill: palette['dark-square'] }),
    shape('path', { d: grid.area(scene.shaded ?? []), fill: palette.conflict, opacity: 0.2 }),
    shape('path', {
      d: grid.dots(scene.shaded ?? []),
      stroke: palette.conflict,
      'stroke-width': cell / 12,
      'stroke-linecap': 'round',
    }),
    // An inner svg clips the ends of the bands without needing an id.
    shape('svg', { ...frame, viewBox: path`${margin} ${margin} ${side} ${side}` }, [
      group(
        { stroke: palette.conflict, class: 'conflicts' },
        conflicts.flatMap((line) => [
          shape('path', {
            d: grid.across(line),
            'stroke-width': cell * 0.56,
            'stroke-linecap': 'square',
            opacity: 0.22,
          }),
          shape('path', { d: grid.across(line), 'stroke-width': stroke * 0.6 }),
        ]),
      ),
    ]),
    shape('rect', {
      ...frame,
      fill: 'none',
      stroke: scene.solved ? palette.solution : palette.border,
      'stroke-width': scene.solved ? 4 : 1,
    }),
    labels(scene, grid, palette),
    group(
      { stroke: palette.accent, 'stroke-width': stroke },
      (scene.lines ?? []).map((line) => thinLine(line, grid, stroke)),
    ),
    ...marks(scene, grid, palette),
    group({}, [scene.attack && arrow(scene.attack, grid, stroke, palette)]),
    group(
      {},
      (scene.lines ?? []).map((line) => indexTag(line, grid, palette)),
    ),
  ]
  return { width: BOARD_EXTENT, height: BOARD_EXTENT, shapes }
}

const darkSquaresByGrid = new Map<string, string>()

/** Remembered, because at n = 32 it would otherwise be most of the work of a frame. */
function darkSquares(grid: Grid): string {
  const key = `${grid.n} ${grid.margin}`
  const rows = range(grid.n)
  const known =
    darkSquaresByGrid.get(key) ??
    grid.area(
      rows.flatMap((row) => rows.filter((col) => (row + col) % 2).map((col): Square => [row, col])),
    )
  if (grid.n <= 32) darkSquaresByGrid.set(key, known)
  return known
}

function labels({ n, coordinates = '0' }: Scene, grid: Grid, palette: Palette): Shape {
  if (coordinates === null) return group({}, [])
  const size = Math.min(12, Math.max(grid.cell * 0.7, 9))
  const every = Math.ceil(14 / grid.cell)
  const edge = BOARD_MARGIN / 2 - 1
  const colsAt = coordinates === 'chess' ? BOARD_EXTENT - edge : edge
  const shown = range(n).filter((index) => index % every === 0)
  return group(
    { fill: palette.muted },
    shown.flatMap((index) => [
      label(rowLabel(index, n, coordinates), edge, grid.at(index), size),
      label(colLabel(index, coordinates), grid.at(index), colsAt, size),
    ]),
  )
}

function marks(scene: Scene, grid: Grid, palette: Palette): Shape[] {
  const { pieces = [], pinned = [], rejected = [], solved } = scene
  const d = PIECE_PATHS[scene.piece ?? 'queen']
  const on = (
    squares: (Square | null | undefined)[],
    name: string,
    draw: (square: Square) => Shape[],
  ): Shape =>
    group(
      { class: name },
      squares.map((square) => square && group({ transform: grid.within(square) }, draw(square))),
    )
  const cross = (r: number): string => `M${-r} ${-r}L${r} ${r}M${r} ${-r}L${-r} ${r}`
  const round = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }
  const badge = (sign: string, fill: string): Shape[] => [
    shape('circle', { cx: 30, cy: 28, r: 16, fill }),
    shape('path', {
      ...round,
      d: sign,
      transform: 'translate(30 28)',
      stroke: palette.surface,
      'stroke-width': 4,
    }),
  ]
  const occupied = [...pieces, ...pinned]
  return [
    on(scene.blocked ?? [], 'blocked', () => [
      shape('path', {
        ...round,
        d: 'M-36-36h72v72h-72zM-36-12l24-24M-36 12l48-48M-36 36l72-72M-12 36l48-48M12 36l24-24',
        stroke: palette.muted,
        'stroke-width': 4,
      }),
    ]),
    on([scene.lifted], 'lifted', () => [
      shape('path', { d, fill: palette.piece, opacity: 0.2 }),
      ...badge('M0 7V-7M-6-1l6-6l6 6', palette.muted),
    ]),
    on(pinned, 'pinned', () => [
      shape('circle', { r: 42, fill: solved ? palette.solution : palette.accent }),
      shape('path', { d, fill: palette['on-accent'], transform: 'scale(.74)' }),
    ]),
    on(pieces, 'pieces', () => [
      shape('path', { d, fill: solved ? palette.solution : palette.piece }),
    ]),
    on(rejected, 'rejected', (square) =>
      includes(occupied, square)
        ? badge(cross(6), palette.conflict)
        : [shape('path', { ...round, d: cross(13), stroke: palette.conflict, 'stroke-width': 6 })],
    ),
    on([scene.question], 'question', () => [
      shape('circle', { r: 32, fill: palette.surface, stroke: palette.accent, 'stroke-width': 4 }),
      label('?', 0, 0, 44, { fill: palette.accent, 'font-weight': 700 }),
    ]),
    on([scene.selected], 'selected', () => [
      shape('rect', {
        x: -47,
        y: -47,
        width: 94,
        height: 94,
        rx: 6,
        fill: 'none',
        stroke: palette.accent,
        'stroke-width': 4,
      }),
    ]),
  ]
}

/** The two diagonals differ in their dashes, and rows and columns stand back. */
export function lineStyle({ kind }: Line, stroke: number): Shape['attributes'] {
  return {
    'stroke-dasharray': kind === 'minor' ? path`${stroke * 3} ${stroke * 2}` : undefined,
    opacity: kind === 'major' || kind === 'minor' ? 0.9 : 0.35,
  }
}

function thinLine(line: Line, grid: Grid, stroke: number): Shape {
  return shape('path', { d: grid.across(line), ...lineStyle(line, stroke) })
}

/** A diagonal's arrow and index, where it leaves the board at the bottom or the side. */
function indexTag(line: Line, grid: Grid, palette: Palette): Shape | null {
  if (line.kind !== 'major' && line.kind !== 'minor') return null
  const [row, col] = line.ends[1]
  const side = line.kind === 'major' ? 1 : -1
  const x = Math.min(Math.max(grid.at(col + side / 2) + side * 8, 23), BOARD_EXTENT - 23)
  const y = Math.min(grid.at(row + 0.5) + 6, BOARD_EXTENT - 11)
  return group({}, [
    shape('rect', { x: x - 23, y: y - 10, width: 46, height: 20, rx: 10, fill: palette.accent }),
    label(`${ARROWS[line.kind]}\ufe0e ${signed(line.index)}`, x, y, 13, {
      fill: palette['on-accent'],
      'font-weight': 600,
    }),
  ])
}

function arrow({ from, target }: Attack, grid: Grid, stroke: number, palette: Palette): Shape {
  const [dy, dx] = [Math.sign(target[0] - from[0]), Math.sign(target[1] - from[1])]
  const gap = dx && dy ? 0.22 : 0.26
  const tip = path`${grid.at(target[1] - dx * gap)} ${grid.at(target[0] - dy * gap)}`
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI
  return group(
    {
      class: 'attack',
      stroke: palette.conflict,
      'stroke-width': stroke,
      fill: 'none',
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    [
      shape('path', { d: grid.between(from, target, dx && dy ? -0.36 : -0.42, -gap) }),
      shape('path', {
        d: path`M${-stroke * 2.6} ${-stroke * 2}L0 0L${-stroke * 2.6} ${stroke * 2}`,
        transform: path`translate(${tip}) rotate(${degrees})`,
      }),
    ],
  )
}
