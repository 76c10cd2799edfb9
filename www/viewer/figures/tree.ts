// The one drawing of the state-space tree, for the screen and for files.
import type { Search } from '../../engine/search.ts'
import type { Language, Words } from '../../locales/index.ts'
import { squareName } from '../board/square-name.ts'
import { colLabel, rowLabel } from '../coordinates.ts'
import { range } from '../squares.ts'
import type { Snapshot } from '../state/snapshot.ts'
import type { Palette } from './palette.ts'
import { type Figure, group, label, path, type Shape, shape } from './shape.ts'
import { layOutTree, type PlacedNode, type Strip, type TreeLayout } from './tree-layout.ts'
import { type Look, NODE, nodeShapes } from './tree-node.ts'

const ROOT_Y = 7
const FIRST_ROW_Y = 38
const TALLEST_ROW = 72

export interface TreeOptions {
  palette: Palette
  words: Words
  language: Language
  /** Makes each node a button that carries its `data-path`. */
  interactive?: boolean
  /** For a narrow place: shorter row labels or none, and taller rows. */
  compact?: boolean
  /** The rows spread out towards this height. */
  height?: number
}

/** `folds` says whether parts of the tree are folded away. */
export function drawTree(
  snapshot: Snapshot,
  search: Search,
  options: TreeOptions,
): Figure & { folds: boolean } {
  const { description, moment } = snapshot
  const lastTried = moment.step?.square[0] === moment.route.length ? moment.step.square[1] : 0
  const layout = layOutTree(search, description.n, moment.route, lastTried)
  const drawing = new TreeDrawing(snapshot, layout, options)
  return { ...drawing.figure(), folds: !layout.whole }
}

class TreeDrawing {
  /** From one sibling to the next. */
  readonly #pitch: number
  readonly #rowHeight: number
  readonly #left: number

  constructor(
    private readonly snapshot: Snapshot,
    private readonly layout: TreeLayout,
    private readonly options: TreeOptions,
  ) {
    const { compact, height = 0 } = options
    const spread = Math.min((height - FIRST_ROW_Y - NODE) / (layout.rows - 1 || 1), TALLEST_ROW)
    this.#pitch = layout.whole ? NODE : compact ? 34 : 60
    this.#rowHeight = Math.max(spread, layout.whole ? (compact ? 66 : 48) : compact ? 48 : 40)
    this.#left = compact ? (layout.whole ? 3 : 24) : 56
  }

  figure(): Figure {
    const { whole, rows, firstRow } = this.layout
    const { palette, compact, words } = this.options
    const { n, coordinates, ask } = this.snapshot.description
    // The shape of what lies ahead would give a question away.
    const strips = this.layout.strips.filter(({ parent }) => !(ask && parent?.visit === 'ahead'))
    const rowLabels = range(compact && whole ? 0 : rows).map((below) => {
      const name = rowLabel(firstRow + below, n, coordinates)
      return label(compact ? name : words.tree.row(name), 2, this.#y(firstRow + below), 12, {
        'text-anchor': 'start',
      })
    })
    return {
      width: this.#x(this.layout.width) + (whole ? 3 : 16),
      height: this.#y(firstRow + rows - 1) + NODE / 2 + (whole ? 4 : 14),
      shapes: [
        group({ fill: palette.muted, 'aria-hidden': 'true' }, rowLabels),
        group(
          { fill: 'none' },
          strips.map((strip) => this.#edge(strip)),
        ),
        this.#root(),
        group(
          {},
          strips.map((strip) => this.#strip(strip)),
        ),
      ],
    }
  }

  #x(across: number): number {
    return this.#left + across * this.#pitch
  }

  #y(row: number): number {
    return FIRST_ROW_Y + (row - this.layout.firstRow) * this.#rowHeight
  }

  /** The empty board. It is also the tree's tab stop. */
  #root(): Shape {
    const { palette, words } = this.options
    return group(
      {
        transform: path`translate(${this.#x(this.layout.width / 2)} ${ROOT_Y})`,
        ...this.#button([], words.tree.root),
      },
      [
        shape('rect', { x: -20, y: -7, width: 40, height: 14, opacity: 0 }),
        this.layout.firstRow > 0
          ? label('⋮', 0, 0, 13, { fill: palette.muted })
          : shape('circle', { r: 4, fill: palette.muted }),
      ],
    )
  }

  #edge({ parent, nodes, row, centre }: Strip): Shape | null {
    if (nodes.length === 0) return null
    const { palette } = this.options
    const open = nodes.find((node) => node.visit === 'open')
    const [fromX, fromY] = parent
      ? [this.#x(parent.x), this.#y(row - 1) + NODE / 2]
      : [this.#x(centre), ROOT_Y + 4]
    const [toX, toY] = [this.#x(open?.x ?? centre), this.#y(row) - NODE / 2]
    const bend = (fromY + toY) / 2
    const onPath = parent ? parent.visit === 'open' : !!open
    return shape('path', {
      d: path`M${fromX} ${fromY}C${fromX} ${bend} ${toX} ${bend} ${toX} ${toY}`,
      stroke: onPath ? palette.accent : palette.muted,
      'stroke-width': onPath ? 2.2 : 1,
      opacity: parent?.visit === 'ahead' ? 0.35 : undefined,
    })
  }

  #strip({ nodes, row, more, centre, parent }: Strip): Shape {
    const { palette } = this.options
    const width = (nodes.length - 1) * this.#pitch + NODE + 2
    const [x, y] = [this.#x(centre) - width / 2, this.#y(row)]
    return group({}, [
      nodes.length > 0 &&
        shape('rect', {
          x,
          y: y - NODE / 2 - 1,
          width,
          height: NODE + 2,
          rx: 6,
          fill: palette.border,
          opacity: parent?.visit === 'ahead' ? 0.22 : 0.45,
        }),
      group(
        { fill: palette.muted },
        this.snapshot.fast
          ? []
          : [
              more.left && label('…', x - 9, y - 3, 12),
              more.right && label('…', x + width + 9, y - 3, 12),
            ],
      ),
      this.snapshot.fast && !this.layout.whole
        ? this.#blur(nodes, y)
        : group(
            {},
            nodes.map((node) => this.#node(node, row)),
          ),
    ])
  }

  /** A strip that changes with every frame: only the path can be followed, and text is slow to set. */
  #blur(nodes: PlacedNode[], y: number): Shape {
    const { palette } = this.options
    const dots = (some: PlacedNode[], stroke: string, width: number): Shape =>
      shape('path', {
        d: some.map(({ x }) => path`M${this.#x(x)} ${y}h0`).join(''),
        stroke,
        'stroke-width': width,
      })
    return group({ 'stroke-linecap': 'round' }, [
      dots(nodes, palette.muted, 3.6),
      dots(
        nodes.filter(({ visit }) => visit === 'open'),
        palette.accent,
        NODE - 2,
      ),
    ])
  }

  #node(node: PlacedNode, row: number): Shape {
    const { description } = this.snapshot
    const { palette, words } = this.options
    const look = this.#lookOf(node)
    const state = {
      ...words.tree.fate,
      open: words.tree.open,
      ahead: words.tree.ahead,
      question: words.board.candidate,
    }[look]
    return group(
      {
        transform: path`translate(${this.#x(node.x)} ${this.#y(row)})`,
        ...this.#button(
          node.path,
          `${squareName(node.square, description, words.board)}: ${state}`,
        ),
      },
      [...nodeShapes(look, colLabel(node.square[1], description.coordinates), palette)],
    )
  }

  #lookOf(node: PlacedNode): Look {
    const { moment, question } = this.snapshot
    if (question && `${node.path}` === `${[...moment.route, question[1]]}`) return 'question'
    if (node.visit !== 'open') return node.visit === 'ahead' ? 'ahead' : node.fate
    const judged = node.path.length === moment.route.length && moment.step?.kind !== 'place'
    return judged && (node.fate === 'solution' || node.fate === 'rejected') ? node.fate : 'open'
  }

  #button(at: number[], name: string): Shape['attributes'] {
    if (!this.options.interactive) return {}
    return {
      role: 'button',
      tabindex: at.length > 0 ? -1 : 0,
      'data-path': `${at}`,
      'aria-label': name,
    }
  }
}
