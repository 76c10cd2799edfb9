/** `[row, col]`, counted from 0 from the top left. */
export type Square = [row: number, col: number]

export const PIECES = ['queen', 'rook'] as const
export type Piece = (typeof PIECES)[number]

export const STRATEGIES = [
  'check-first',
  'toggle',
  'brute-force',
  'permutations',
  'bitmask',
] as const
/** When the search judges a square. All of them walk the same tree. */
export type Strategy = (typeof STRATEGIES)[number]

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
  /** Squares that take no piece. They do not stop an attack. */
  blocked?: Square[]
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
