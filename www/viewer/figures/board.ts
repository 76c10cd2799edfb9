// The one drawing of a board, for the screen and for files.
import type { Attack, Line, Square } from '../../engine/types.ts'
import { ARROWS, colLabel, rowLabel, signed } from '../coordinates.ts'
import { range } from '../squares.ts'
import { marks } from './board-marks.ts'
import { BOARD_EXTENT, BOARD_MARGIN, Grid } from './grid.ts'
import type { Palette } from './palette.ts'
import type { Scene } from './scene.ts'
import { type Figure, group, label, path, type Shape, shape } from './shape.ts'

export function drawBoard(scene: Scene, palette: Palette): Figure {
  const grid = new Grid(scene.n, scene.coordinates === null ? 2 : BOARD_MARGIN)
  const { cell, margin } = grid
  const side = BOARD_EXTENT - 2 * margin
  const frame = { x: margin, y: margin, width: side, height: side }
  const stroke = Math.min(Math.max(cell / 22, 1.2), 3.2)
  const conflicts = scene.conflicts ?? []
  const hasNumbers = (scene.squareNumbers ?? []).length > 0
  const shapes = [
    shape('rect', { ...frame, fill: palette['light-square'] }),
    shape('path', { d: darkSquares(grid), fill: palette['dark-square'] }),
    shape('path', {
      d: grid.area(scene.shaded ?? []),
      fill: palette.attacked,
      // Hairlines keep the squares of a large attacked area apart.
      stroke: palette['light-square'],
      'stroke-width': Math.min(cell / 50, 0.8),
    }),
    // An inner svg clips the ends of the bands without needing an id.
    shape('svg', { ...frame, viewBox: path`${margin} ${margin} ${side} ${side}` }, [
      group(
        { stroke: palette.conflict, class: 'conflicts' },
        // Where the squares hold numbers, the lines stand back so that those can be read.
        conflicts.flatMap((line) => [
          shape('path', {
            d: grid.across(line),
            'stroke-width': cell * 0.56,
            'stroke-linecap': 'square',
            opacity: hasNumbers ? 0.1 : 0.22,
          }),
          !hasNumbers && shape('path', { d: grid.across(line), 'stroke-width': stroke * 0.6 }),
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
      [...(scene.lines ?? []), ...(scene.preview ?? [])].map((line) =>
        thinLine(line, grid, stroke),
      ),
    ),
    rowMarks(scene, grid, palette),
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

/** What a label of two digits needs, to stand apart from the next. */
const LABEL_ROOM = 18

function labels({ n, coordinates = '0' }: Scene, grid: Grid, palette: Palette): Shape {
  if (coordinates === null) return group({}, [])
  const size = Math.min(12, Math.max(grid.cell * 0.7, 9))
  const every = Math.ceil(LABEL_ROOM / grid.cell)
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

/** A number beside a row, and a frame around the row that the step is about. */
function rowMarks({ rowNumbers = [], row }: Scene, grid: Grid, palette: Palette): Shape {
  const { margin, cell, n } = grid
  const size = Math.min(14, cell * 0.9)
  return group({ class: 'rows', 'font-weight': 700 }, [
    typeof row === 'number' &&
      shape('rect', {
        x: margin,
        y: margin + row * cell,
        width: n * cell,
        height: cell,
        fill: 'none',
        stroke: palette.conflict,
        'stroke-width': 2.5,
      }),
    ...rowNumbers.map(([at, value]) =>
      label(String(value), BOARD_EXTENT - margin / 2, grid.at(at), size, {
        fill: value === 0 ? palette.conflict : palette.accent,
      }),
    ),
  ])
}

/** The two diagonals differ in their dashes, and rows and columns stand back. */
export function lineStyle({ kind }: Line, stroke: number): Shape['attributes'] {
  return {
    'stroke-dasharray': kind === 'minor' ? path`${stroke * 3} ${stroke * 2}` : undefined,
    opacity: kind === 'major' || kind === 'minor' ? 0.9 : 0.55,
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
  const gap = dx && dy ? 0.29 : 0.3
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
