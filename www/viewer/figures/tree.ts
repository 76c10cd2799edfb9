// The one drawing of the state-space tree, for the screen and for files.
import type { SearchCursor, Subtree, TreeNode } from '../../engine/moment.ts'
import type { Language, Words } from '../../locales/index.ts'
import { squareName } from '../board/square-name.ts'
import { colLabel, rowLabel } from '../coordinates.ts'
import { range } from '../squares.ts'
import type { Snapshot } from '../state/snapshot.ts'
import type { Palette } from './palette.ts'
import { type Figure, group, label, path, type Shape, shape } from './shape.ts'
import { layOutTree, type PlacedNode, type Strip } from './tree-layout.ts'

const NODE = 20
const TOP = 22

export interface TreeOptions {
  palette: Palette
  words: Words
  language: Language
  /** The size of a folded subtree, or `undefined` to leave it out for now. */
  measure?(path: number[]): Subtree | undefined
  /** Makes each node a button that carries its `data-path`. */
  interactive?: boolean
  /** Leaves out the row labels and makes the rows taller, for a narrow place. */
  compact?: boolean
}

/** How a node looks. A verdict that the search has not reached yet is not shown. */
export type Look = TreeNode['fate'] | 'open' | 'ahead' | 'question'

export function drawTree(
  snapshot: Snapshot,
  search: SearchCursor,
  options: TreeOptions,
): Figure & { folds: boolean } {
  const { description, moment, question } = snapshot
  const { n, coordinates, ask } = description
  const { palette, words, compact, measure = (at) => search.subtree(at) } = options
  const lastTried = moment.step?.row === moment.columns.length ? moment.step.col : 0
  const layout = layOutTree(search, n, moment.columns, lastTried)
  const pitch = layout.whole ? NODE : compact ? 34 : 52
  const rowHeight = layout.whole ? (compact ? 62 : 50) : compact ? 46 : 38
  const left = compact ? (layout.whole ? 2 : 24) : 60
  const width = left + layout.width * pitch + (layout.whole ? 2 : 16)
  const x = (node: PlacedNode): number => left + node.x * pitch
  const y = (row: number): number => TOP + NODE / 2 + (row - layout.firstRow) * rowHeight
  const asked = question && `${[...moment.columns, question[1]]}`
  const lookOf = (node: PlacedNode): Look => {
    if (`${node.path}` === asked) return 'question'
    if (node.visit !== 'open') return node.visit === 'ahead' ? 'ahead' : node.fate
    const judged = node.path.length === moment.columns.length && moment.step?.kind !== 'place'
    return judged && (node.fate === 'solution' || node.fate === 'rejected') ? node.fate : 'open'
  }

  const edge = ({ parent, nodes, row }: Strip): Shape | null => {
    const [first, last] = [nodes[0], nodes.at(-1)]
    if (!first || !last) return null
    const open = nodes.find((node) => node.visit === 'open')
    const toX = (x(first) + x(last)) / 2
    const [fromX, fromY, toY] = [
      parent ? x(parent) : toX,
      parent ? y(row - 1) + NODE / 2 : 6,
      y(row) - NODE / 2 - 1,
    ]
    const bend = (fromY + toY) / 2
    const onPath = parent ? parent.visit === 'open' : moment.index > 0 && !!moment.next
    const curve = (endX: number): string =>
      path`M${fromX} ${fromY}C${fromX} ${bend} ${endX} ${bend} ${endX} ${toY}`
    return shape('path', {
      d: curve(open ? x(open) : toX),
      stroke: onPath ? palette.accent : parent?.visit === 'ahead' ? palette.border : palette.muted,
      'stroke-width': onPath ? 2.2 : 1,
    })
  }

  const drawNode = (node: PlacedNode, row: number): Shape => {
    const look = lookOf(node)
    const size =
      node.folded && (node.visit === 'done' || !ask) && !snapshot.fast
        ? measure(node.path)
        : undefined
    const state =
      look === 'open' || look === 'ahead'
        ? words.tree[look]
        : look === 'question'
          ? words.board.candidate
          : words.tree.fate[look]
    const button = options.interactive && {
      role: 'button',
      tabindex: row === layout.firstRow && node === layout.strips[0]?.nodes[0] ? 0 : -1,
      'data-path': `${node.path}`,
      'aria-current': node.visit === 'open' ? 'step' : undefined,
      'aria-label': `${squareName([row, node.col], description, words.board)}: ${state}`,
    }
    return group({ transform: path`translate(${x(node)} ${y(row)})`, ...button }, [
      ...nodeShapes(look, colLabel(node.col, coordinates), palette),
      size &&
        label(
          `${short(size.steps, options.language)}${size.exact ? '' : '+'}`,
          0,
          NODE / 2 + 7,
          9.5,
          { fill: palette.muted },
        ),
    ])
  }

  const drawStrip = ({ nodes, row, more }: Strip): Shape => {
    const [from, to] = [nodes[0], nodes.at(-1)].map((node) => (node ? x(node) : 0)) as [
      number,
      number,
    ]
    return group({}, [
      nodes.length > 0 &&
        shape('path', { d: path`M${from} ${y(row)}H${to}`, stroke: palette.border }),
      more.left && label('…', from - pitch / 2 - 3, y(row) - 3, 12, { fill: palette.muted }),
      more.right && label('…', to + pitch / 2 + 3, y(row) - 3, 12, { fill: palette.muted }),
      group(
        {},
        nodes.map((node) => drawNode(node, row)),
      ),
    ])
  }

  // The shape of what lies ahead would give a question away.
  const strips = layout.strips.filter(({ parent }) => !(ask && parent?.visit === 'ahead'))
  const rowName = (row: number): string => {
    const name = rowLabel(row, n, coordinates)
    return compact ? (layout.whole ? '' : name) : words.tree.row(name)
  }
  const shapes = [
    group(
      { fill: palette.muted, 'aria-hidden': 'true' },
      range(layout.rows).map((below) =>
        label(rowName(layout.firstRow + below), 2, y(layout.firstRow + below), 11, {
          'text-anchor': 'start',
        }),
      ),
    ),
    group({ fill: 'none', 'stroke-linecap': 'round' }, strips.map(edge)),
    group({}, strips.map(drawStrip)),
  ]
  return {
    width,
    height: y(layout.firstRow + layout.rows - 1) + NODE / 2 + (layout.whole ? 6 : 14),
    shapes,
    folds: !layout.whole,
  }
}

/** One node around the origin. The looks differ in shape, not only in colour. */
export function nodeShapes(look: Look, text: string, palette: Palette): Shape[] {
  const r = NODE / 2 - 1
  const disc = (fill: string, stroke: string, radius = r): Shape =>
    shape('circle', { r: radius, fill, stroke, 'stroke-width': 1.2 })
  const name = (fill: string, content = text): Shape =>
    label(content, 0, 0, 11.5, { fill, 'font-weight': 600 })
  // An invisible disc keeps the small looks as easy to hit as the others.
  const ground = disc(palette.surface, 'none')
  switch (look) {
    case 'ahead':
      return [ground, disc(palette.surface, palette.muted, 2.5)]
    case 'question':
      return [disc(palette.surface, palette.accent), name(palette.accent, '?')]
    case 'rejected':
      return [
        ground,
        shape('path', {
          d: 'M-3.5-3.5l7 7m0-7l-7 7',
          stroke: palette.conflict,
          'stroke-width': 1.8,
          'stroke-linecap': 'round',
        }),
      ]
    case 'open':
      return [disc(palette.accent, palette.accent), name(palette['on-accent'])]
    case 'branch':
      return [disc(palette.surface, palette.muted), name(palette.text)]
    case 'dead-end':
      return [
        shape('rect', {
          x: 1 - r,
          y: 1 - r,
          width: 2 * r - 2,
          height: 2 * r - 2,
          fill: palette.surface,
          stroke: palette.conflict,
          'stroke-width': 1.2,
        }),
        name(palette.text),
      ]
    case 'solution':
      return [
        shape('path', { d: 'M0-12L12 0L0 12L-12 0z', fill: palette.solution }),
        name(palette.surface),
      ]
  }
}

const formats: Partial<Record<Language, Intl.NumberFormat>> = {}

function short(steps: number, language: Language): string {
  formats[language] ??= new Intl.NumberFormat(language, {
    notation: 'compact',
    maximumSignificantDigits: 3,
  })
  return formats[language].format(steps)
}
