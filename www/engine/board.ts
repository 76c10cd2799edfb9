import { core } from './core.ts'
import { Freeable } from './freeable.ts'
import type { CoreBoard } from './generated/bindings.js'
import type { Line, Piece } from './types.ts'

/**
 * Pieces on any squares, and the conflicts among them. A line is in conflict when it holds two or
 * more pieces; a line off the board holds none. A toggle and a query take constant time.
 */
export class Board {
  readonly #freeable: Freeable<CoreBoard>

  /** An empty board from `{ n }`, or a copy of a square matrix of 0 and 1. */
  constructor(source: { n: number } | readonly (readonly number[])[]) {
    this.#freeable = new Freeable('Board', new (core().CoreBoard)(source))
  }

  get n(): number {
    return this.#board.n()
  }

  /** A copy of the board as a matrix of 0 and 1. */
  rows(): number[][] {
    const { n } = this
    const cells = this.#board.cells()
    return Array.from({ length: n }, (_, row) => [...cells.subarray(row * n, (row + 1) * n)])
  }

  togglePiece(row: number, col: number): void {
    this.#board.togglePiece(row, col)
  }

  /** The lines in conflict, for queens unless `piece` says otherwise. */
  conflicts(piece?: Piece): Line[] {
    return this.#board.conflicts(piece)
  }

  hasRowConflictAt(row: number): boolean {
    return this.#board.hasConflictOn('row', row)
  }

  hasAnyRowConflicts(): boolean {
    return this.#board.hasAnyConflict('row')
  }

  hasColConflictAt(col: number): boolean {
    return this.#board.hasConflictOn('column', col)
  }

  hasAnyColConflicts(): boolean {
    return this.#board.hasAnyConflict('column')
  }

  /** The ↘ diagonal whose `col − row` is `index`, which may be negative. */
  hasMajorDiagonalConflictAt(index: number): boolean {
    return this.#board.hasConflictOn('major', index)
  }

  hasAnyMajorDiagonalConflicts(): boolean {
    return this.#board.hasAnyConflict('major')
  }

  /** The ↙ diagonal whose `col + row` is `index`, which may exceed `n − 1`. */
  hasMinorDiagonalConflictAt(index: number): boolean {
    return this.#board.hasConflictOn('minor', index)
  }

  hasAnyMinorDiagonalConflicts(): boolean {
    return this.#board.hasAnyConflict('minor')
  }

  /** Another name for `hasMajorDiagonalConflictAt`. */
  hasBackSlashConflictAt(index: number): boolean {
    return this.hasMajorDiagonalConflictAt(index)
  }

  hasAnyBackSlashConflicts(): boolean {
    return this.hasAnyMajorDiagonalConflicts()
  }

  /** Another name for `hasMinorDiagonalConflictAt`. */
  hasSlashConflictAt(index: number): boolean {
    return this.hasMinorDiagonalConflictAt(index)
  }

  hasAnySlashConflicts(): boolean {
    return this.hasAnyMinorDiagonalConflicts()
  }

  hasAnyRooksConflicts(): boolean {
    return this.#board.hasConflicts('rook')
  }

  hasAnyQueensConflicts(): boolean {
    return this.#board.hasConflicts('queen')
  }

  /** Whether the square's row or column is in conflict, even if the square is empty. */
  hasAnyRooksConflictsOn(row: number, col: number): boolean {
    return this.#board.hasConflictThrough(row, col, 'rook')
  }

  /** Whether any line through the square is in conflict, even if the square is empty. */
  hasAnyQueenConflictsOn(row: number, col: number): boolean {
    return this.#board.hasConflictThrough(row, col, 'queen')
  }

  /**
   * Gives the board's memory back now. The garbage collector does so too, but never in the middle
   * of a synchronous loop.
   */
  free(): void {
    this.#freeable.free()
  }

  get #board(): CoreBoard {
    return this.#freeable.value
  }
}
