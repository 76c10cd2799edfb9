import type { LineKind, RunStrategy, Square } from './types.ts'

/** Every strategy but those that repair a full board. */
export type TreeStrategy = Exclude<RunStrategy, 'hill-climbing' | 'min-conflicts'>

export interface RunStep {
  /** A local search has only `move`, and last `solution` or `stuck`. */
  kind: 'place' | 'reject' | 'backtrack' | 'solution' | 'move' | 'stuck'
  /** With `col`, the square; for `solution` and `stuck`, the last one placed or moved to. */
  row: number
  col: number
  /** The squares on which the search has a piece after this step, from the top. */
  pieces: Square[]
  /** For a rejection by a row-by-row search, the piece that attacks and the line that it uses. */
  by?: { row: number; col: number; line: LineKind }
  /** For a rejection by a search that looks ahead, the topmost row left with no open square. */
  closedRow?: number
}

/** Why a local search gives up. */
export type Stuck = 'local-minimum' | 'plateau' | 'no-better-square' | 'out-of-moves'

/** With neither a solution nor `stuck`, the pins clash or a row is blocked, and there is none. */
export interface LocalResult {
  solution: Uint32Array | null
  stuck: Stuck | null
  moves: number
  /** The attacking pairs that are left. */
  h: number
}

/** How many starts ended in each way, and the moves that they made between them. */
export type Trials = Record<'solved' | 'stuck', { starts: number; moves: number }>

/** As textbooks count them, the root included. A figure is null if it is too large to count. */
export interface Nodes {
  checked: bigint | null
  promising: bigint | null
  placements: bigint | null
}

export interface NodeCounts {
  inAll: Nodes
  /** Null if there is no solution. */
  toFirst: Nodes | null
}
