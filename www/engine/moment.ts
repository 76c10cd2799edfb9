import type { Square, Step } from './types.ts'

/** Everything that the viewer shows about the search after `index` steps. Plain data. */
export interface Moment {
  index: number
  /** The step that led here; null at index 0. */
  step: Step | null
  /** The step that comes next; null at the end. */
  next: Step | null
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

/**
 * One place in one search, for the viewer: `new Search({ ...puzzle, strategy })`.
 * No method keeps the thread for much longer than it is told to, at any size.
 */
export interface SearchCursor {
  moment(): Moment
  /** Takes one step; false at the end. */
  next(): boolean
  /** Undoes one step; false at the start. */
  previous(): boolean
  /** Takes up to `steps` steps within the time given, and returns how many it took. */
  play(limits: { steps: number; milliseconds: number; stopAtSolution: boolean }): number
  /** Sets the goal for `travel`. Any other move drops it. */
  aim(goal: Goal): void
  /**
   * Moves towards the goal for about this long; `moment()` is valid in between. A goal that does
   * not exist is `missing`: one ahead leaves the cursor at the end, one behind leaves it in place.
   */
  travel(milliseconds: number): 'arrived' | 'travelling' | 'missing'
  /** The squares that the pinned pieces and those in the first `rows` of `columns` attack. */
  attacked(rows: number): Square[]
  /** The children of the node at the end of `path`, from the left. Measures nothing. */
  children(path: number[]): TreeNode[]
  /** Measures the node at the end of `path`, for a millisecond at most. */
  subtree(path: number[]): Subtree
  /** Measures the search in the background, which also makes seeks quick; null if too large. */
  survey(signal: AbortSignal): Promise<Survey | null>
  free(): void
}
