import type { Square, Step } from './types.ts'

/** Everything that the viewer shows about the search after `index` steps. Plain data. */
export interface Moment {
  index: number
  /** The step that led here; null at index 0. */
  step: Step | null
  /** The step that comes next; null at the end. */
  next: Step | null
  /** The square that `next` tries; null if it is about pieces that are already on the board. */
  candidate: Square | null
  /** When this search judges a square. */
  judges: 'before-placing' | 'after-placing' | 'on-a-full-board'
  columns: number[]
  /** So far. A square is tried once, whether it is then placed, rejected or both. */
  tried: number
  backtracks: number
  solutions: number
  /**
   * Why `step` takes a piece up, if it does: that piece (or its full board) was rejected, a
   * solution was counted, the row below offered no safe square, or everything below was tried.
   */
  cause: 'rejected' | 'solution' | 'dead-end' | 'exhausted' | null
  /** The squares rejected so far in the rows that are still on the stack. */
  rejected: Square[]
  /**
   * The array of a program that writes each candidate before checking it and never erases:
   * `columns`, then the last column tried in each lower row that has been reached.
   */
  written: number[]
  /**
   * For each row from 0 to `columns.length`, the columns attacked from the rows above it, bit c
   * for column c, and the safe candidates that this leaves.
   */
  masks: { columns: number; major: number; minor: number; free: number }[]
}

/** Somewhere to go. The named ones are relative to the moment at which they are aimed at. */
export type Goal =
  /** After this many steps, or the end if there are fewer. */
  | { step: number }
  /** The `solution` step of this solution, counted from 1. */
  | { solution: number }
  /** The step that tries the square at the end of this path of columns. */
  | { node: number[] }
  | 'next-solution'
  | 'previous-solution'
  | 'next-dead-end'
  /** Past the next step and, if it places a piece, past that piece's backtrack. */
  | 'step-over'
  /** Past the backtrack of the last piece placed. */
  | 'step-out'

/** A square that the strategy tries, as a node of the state-space tree. */
export interface TreeNode {
  col: number
  /** A dead end was placed, but no square in the row below it survives. */
  fate: 'rejected' | 'solution' | 'dead-end' | 'branch'
  /** `open` nodes are those of `Moment.columns`. */
  visit: 'ahead' | 'open' | 'done'
}

/** What a node and everything below it come to. */
export interface Subtree {
  steps: number
  tried: number
  solutions: number
  /** If false, the subtree was too large to finish measuring and the figures are lower bounds. */
  exact: boolean
}

/** The whole search, measured. */
export interface Survey {
  steps: number
  tried: number
  solutions: number
  /** The index after each solution; an even sample of a few hundred if there are more. */
  marks: number[]
}
