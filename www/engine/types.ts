import { PIECES, type STRATEGIES } from './generated/constants.ts'

export { PIECES }

/** `[row, col]`, counted from 0 from the top left. */
export type Square = [row: number, col: number]

export type Piece = (typeof PIECES)[number]

/** When the row-by-row search judges a square. All of them walk the same tree. */
export type Strategy = (typeof STRATEGIES)[number]

/** Any way to search. */
export type RunStrategy =
  Strategy | 'flags' | 'forward-checking' | 'fewest-squares' | 'hill-climbing' | 'min-conflicts'

export const TREE_KINDS = ['auto', 'checked', 'promising'] as const
/** Which nodes of the tree are drawn. */
export type TreeKind = (typeof TREE_KINDS)[number]

/** A major diagonal runs ↘, a minor one ↙. */
export type LineKind = 'row' | 'column' | 'major' | 'minor'

/** A line that crosses the board. */
export interface Line {
  kind: LineKind
  /** `row`, `col`, `col − row` or `col + row`, by kind. */
  index: number
  /** Its first and last square, top first. */
  ends: [Square, Square]
}

export interface Puzzle {
  n: number
  piece?: Piece
  /** Pieces that every solution keeps. */
  pinned?: Square[]
  /** Taken as `pinned` where that is absent, so that what `parse` gives is a puzzle. */
  pieces?: Square[]
  /** Squares that take no piece. They do not stop an attack. */
  blocked?: Square[]
}

export interface SolverOptions extends Puzzle {
  /** `check-first` unless given. */
  strategy?: Strategy
}

export interface RunOptions extends Puzzle {
  /** `check-first` unless given. */
  strategy?: RunStrategy
  /** Fixes the start and every tie of a local search: 0 (the default) to 2³² − 1. */
  seed?: number
  /** The moves in a row that hill climbing may make without lowering h: 0 (the default) to 100,000. */
  sideways?: number
}

/** A strategy's run or, with `moves`, a learner's. */
export interface SearchOptions extends RunOptions {
  moves?: Move[]
}

/** Something that a learner's code did: it put one piece down, took one up, or showed a board. */
export interface Move {
  /** The last two are no steps: they mark a node of the tree. */
  kind: 'put' | 'take' | 'show' | 'astray' | 'missed'
  squares: Square[]
  line: number
}

export interface Step {
  kind: 'place' | 'reject' | 'backtrack' | 'solution'
  /** With `col`, the square; for a solution, the last one placed. */
  row: number
  col: number
  /** The column in each row searched so far, after this step. */
  columns: number[]
  /** For a rejection, the piece that attacks and the line that it uses. */
  by?: { row: number; col: number; line: LineKind }
}

export interface Attack {
  from: Square
  target: Square
  line: LineKind
}

/** What the rules say about pieces placed by hand. */
export interface Verdict {
  conflicts: Line[]
  solved: boolean
}
