import type { Attack, Line, Piece, Square } from '../../engine/types.ts'
import type { Coordinates } from '../description/description.ts'

/** What a board shows. Placed, pinned, rejected and blocked differ in shape as well as colour. */
export interface Scene {
  n: number
  piece?: Piece
  /** Null for a board without labels. */
  coordinates?: Coordinates | null
  pieces?: Square[]
  pinned?: Square[]
  blocked?: Square[]
  rejected?: Square[]
  shaded?: Square[]
  /** Lit from edge to edge. */
  conflicts?: Line[]
  /** Drawn thin, diagonals with their indices. */
  lines?: Line[]
  /** Drawn thin, for the square that is pointed at. */
  preview?: Line[]
  /** Where a press would put a piece. */
  ghost?: Square | null
  rowNumbers?: [row: number, value: number][]
  squareNumbers?: [square: Square, value: number][]
  /** The best of the numbered squares. */
  best?: Square[]
  /** A row to frame. */
  row?: number | null
  attack?: Attack | null
  /** Framed. */
  selected?: Square | null
  /** Shown as "?". */
  question?: Square | null
  /** Where a piece has just been taken up. */
  lifted?: Square | null
  solved?: boolean
}
