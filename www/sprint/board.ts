import { Events } from './events.ts'
import {
  type Attributes,
  COLUMN,
  load,
  MAJOR,
  MINOR,
  QUEEN,
  ROOK,
  ROW,
  resize,
} from './shared-board.ts'

export interface SetOptions {
  /** Fires no event. */
  silent?: boolean
}

const HINT =
  'Board needs a size or a matrix: new Board({ n: 4 }) is empty, and new Board([[0, 1], [0, 0]]) uses those rows.'

/**
 * The sprint's board. Its rows are live: write to one and the next query sees it. A line is in
 * conflict when it holds two or more pieces, and a line off the board holds none.
 */
export class Board extends Events {
  attributes: Attributes

  /** An empty board from `{ n }`, or one that adopts the rows of a matrix of 0 and 1. */
  constructor(source?: { n: number } | number[][] | null) {
    super()
    if (Array.isArray(source)) {
      resize(source.length)
      this.attributes = { n: source.length }
      for (let row = 0; row < source.length; row++) this.attributes[row] = source[row]
    } else if (typeof source === 'object' && source !== null) {
      resize(source.n)
      this.attributes = { ...source }
      for (let row = 0; row < source.n; row++) this.attributes[row] = emptyRow(source.n)
    } else {
      console.log(HINT)
      this.attributes = {} as Attributes
    }
  }

  get(key: 'n'): number
  get(row: number): number[]
  get(key: string): unknown
  get(key: string | number): unknown {
    return this.attributes[key as number]
  }

  /** Fires `change:KEY` for each value that differs in depth from the old one, and then `change`. */
  set(key: string | number, value: unknown, options?: SetOptions): this
  set(values: object, options?: SetOptions): this
  set(key: string | number | object, value?: unknown, options?: SetOptions): this {
    if (typeof key !== 'object') return this.set({ [key]: value }, options)
    const changes = Object.entries(key).filter(([name, next]) => !isEqual(this.get(name), next))
    Object.assign(this.attributes, key)
    if (changes.length === 0 || (value as SetOptions | undefined)?.silent) return this
    for (const [name, next] of changes) this.trigger(`change:${name}`, this, next)
    return this.trigger('change', this)
  }

  toJSON(): Attributes {
    return { ...this.attributes }
  }

  /** A new array of the board's own rows. */
  rows(): number[][] {
    const rows: number[][] = []
    for (let row = 0; row < this.attributes.n; row++) rows.push(this.attributes[row])
    return rows
  }

  /** Flips a square and fires `change`. As in the sprint, only a row off the board throws. */
  togglePiece(row: number, col: number): void {
    const cells = this.attributes[row]
    if (!cells)
      throw new RangeError(`there is no row ${row} on a board with n = ${this.attributes.n}`)
    cells[col] = cells[col] ? 0 : 1
    this.trigger('change')
  }

  hasRowConflictAt(row: number): boolean {
    return hasConflictOn(this, ROW, row)
  }

  hasAnyRowConflicts(): boolean {
    return load(this.attributes).sharedHasAnyConflict(ROW)
  }

  hasColConflictAt(col: number): boolean {
    return hasConflictOn(this, COLUMN, col)
  }

  hasAnyColConflicts(): boolean {
    return load(this.attributes).sharedHasAnyConflict(COLUMN)
  }

  /** The ↘ diagonal whose `col − row` is `index`, which may be negative. */
  hasMajorDiagonalConflictAt(index: number): boolean {
    return hasConflictOn(this, MAJOR, index)
  }

  hasAnyMajorDiagonalConflicts(): boolean {
    return load(this.attributes).sharedHasAnyConflict(MAJOR)
  }

  /** The ↙ diagonal whose `col + row` is `index`, which may exceed `n − 1`. */
  hasMinorDiagonalConflictAt(index: number): boolean {
    return hasConflictOn(this, MINOR, index)
  }

  hasAnyMinorDiagonalConflicts(): boolean {
    return load(this.attributes).sharedHasAnyConflict(MINOR)
  }

  hasAnyRooksConflicts(): boolean {
    return load(this.attributes).sharedHasConflicts(ROOK)
  }

  hasAnyQueensConflicts(): boolean {
    return load(this.attributes).sharedHasConflicts(QUEEN)
  }

  /** Whether the square's row or column is in conflict, even if the square is empty. */
  hasAnyRooksConflictsOn(row: number, col: number): boolean {
    return hasConflictThrough(this, row, col, ROOK)
  }

  /** Whether any line through the square is in conflict, even if the square is empty. */
  hasAnyQueenConflictsOn(row: number, col: number): boolean {
    return hasConflictThrough(this, row, col, QUEEN)
  }

  _getFirstRowColumnIndexForMajorDiagonalOn(row: number, col: number): number {
    return col - row
  }

  _getFirstRowColumnIndexForMinorDiagonalOn(row: number, col: number): number {
    return col + row
  }

  _isInBounds(row: number, col: number): boolean {
    const { n } = this.attributes
    return row >= 0 && row < n && col >= 0 && col < n
  }

  // The 2020 Code States edition says BackSlash for Major, and Slash for Minor.
  declare hasBackSlashConflictAt: Board['hasMajorDiagonalConflictAt']
  declare hasAnyBackSlashConflicts: Board['hasAnyMajorDiagonalConflicts']
  declare _getFirstRowColumnIndexForBackSlashOn: Board['_getFirstRowColumnIndexForMajorDiagonalOn']
  declare hasSlashConflictAt: Board['hasMinorDiagonalConflictAt']
  declare hasAnySlashConflicts: Board['hasAnyMinorDiagonalConflicts']
  declare _getFirstRowColumnIndexForSlashOn: Board['_getFirstRowColumnIndexForMinorDiagonalOn']
}

for (const [name, method] of Object.entries(Object.getOwnPropertyDescriptors(Board.prototype))) {
  const alias = name.replace('MajorDiagonal', 'BackSlash').replace('MinorDiagonal', 'Slash')
  Object.defineProperty(Board.prototype, alias, method)
}

function hasConflictOn(board: Board, kind: number, index: number): boolean {
  return isIndex(index) && load(board.attributes).sharedHasConflictOn(kind, index)
}

function hasConflictThrough(board: Board, row: number, col: number, piece: number): boolean {
  return (
    isIndex(row) && isIndex(col) && load(board.attributes).sharedHasConflictThrough(row, col, piece)
  )
}

/** Whether a value survives the trip to the core. The `"2"` of a `for … in` loop does. */
function isIndex(value: number): boolean {
  return (value | 0) === Number(value)
}

/** Pushed one by one, because an array made at its full length is slower to read. */
function emptyRow(n: number): number[] {
  const cells: number[] = []
  while (cells.length < n) cells.push(0)
  return cells
}

function isEqual(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false
  const entries = Object.entries(a)
  return (
    Array.isArray(a) === Array.isArray(b) &&
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => key in b && isEqual(value, Reflect.get(b, key)))
  )
}
