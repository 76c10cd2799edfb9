// Where the nodes of the state-space tree go. The children of a node lie side by side in a strip,
// like the row of the board that they stand for; that makes the tree a third narrower.
import type { TreeNode } from '../../engine/moment.ts'
import type { Search } from '../../engine/search.ts'

/** Across and down, in nodes. Past this a whole tree is not legible on a phone. */
const WHOLE_TREE_WIDTH = 40
const WHOLE_TREE_ROWS = 6
const MOST_ROWS = 5
const MOST_SIBLINGS = 10
const GAP = 0.7

export interface PlacedNode extends TreeNode {
  path: number[]
  /** Its centre, in nodes from the left. */
  x: number
  /** It has children that are not drawn. */
  folded: boolean
}

export interface Strip {
  row: number
  parent: PlacedNode | null
  nodes: PlacedNode[]
  /** In nodes from the left. */
  centre: number
  /** Siblings were left out on that side. */
  more: { left: boolean; right: boolean }
}

export interface TreeLayout {
  whole: boolean
  strips: Strip[]
  /** In nodes. It stays the same through a search, as does `rows`, so nothing jumps. */
  width: number
  rows: number
  firstRow: number
}

/** The whole tree if it is small, else the neighbourhood of `columns`. */
export function layOutTree(
  search: Search,
  n: number,
  columns: number[],
  lastTried: number,
): TreeLayout {
  return (
    (n <= WHOLE_TREE_ROWS && wholeTree(search, n)) || neighbourhood(search, n, columns, lastTried)
  )
}

function strip(
  parent: PlacedNode | null,
  path: number[],
  children: TreeNode[],
  left: number,
): Strip {
  const nodes = children.map((node, at) => ({
    ...node,
    path: [...path, node.key],
    x: left + at + 0.5,
    folded: false,
  }))
  return {
    row: path.length,
    parent,
    nodes,
    centre: left + nodes.length / 2,
    more: { left: false, right: false },
  }
}

function wholeTree(search: Search, n: number): TreeLayout | null {
  const strips: Strip[] = []
  let right = 0
  // A strip with none below it takes the next free place; any other is centred over those below.
  const visit = (parent: PlacedNode | null, path: number[]): void => {
    const children = path.length < n && right <= WHOLE_TREE_WIDTH ? search.children(path) : []
    if (children.length === 0) return
    const own = strip(parent, path, children, 0)
    const start = right
    strips.push(own)
    for (const node of own.nodes) if (node.fate !== 'rejected') visit(node, node.path)
    right = Math.max(right, start + children.length + GAP)
    own.centre = (start + right - GAP) / 2
    for (const node of own.nodes) node.x += own.centre - children.length / 2
  }
  visit(null, [])
  return right > WHOLE_TREE_WIDTH
    ? null
    : { whole: true, strips, width: Math.max(right - GAP, 1), rows: n, firstRow: 0 }
}

function neighbourhood(
  search: Search,
  n: number,
  columns: number[],
  lastTried: number,
): TreeLayout {
  const lastRow = Math.min(columns.length, n - 1)
  const firstRow = Math.max(0, lastRow + 1 - MOST_ROWS)
  const width = Math.min(n, MOST_SIBLINGS)
  const strips: Strip[] = []
  let parent: PlacedNode | null = null
  for (let row = firstRow; row <= lastRow; row++) {
    const path = columns.slice(0, row)
    if (parent?.fate === 'rejected') break
    const children = search.children(path)
    const focus = children.findIndex((node) => node.key >= (columns[row] ?? lastTried))
    const first = Math.max(0, Math.min(focus - (width >> 1), children.length - width))
    const shown = children.slice(first, first + width)
    const own = strip(parent, path, shown, (width - shown.length) / 2)
    own.more = { left: first > 0, right: first + width < children.length }
    for (const node of own.nodes) {
      node.folded =
        node.visit !== 'open' && row < n - 1 && (node.fate === 'branch' || node.fate === 'dead-end')
    }
    strips.push(own)
    parent = own.nodes.find((node) => node.visit === 'open') ?? null
  }
  return { whole: false, strips, width, rows: Math.min(n, MOST_ROWS), firstRow }
}
