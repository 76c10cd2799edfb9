import type { Words } from '../../locales/index.ts'

/** What a program is written for. */
export interface Brief {
  n: number
  /** If not, rooks. */
  queens: boolean
  /** The pinned and blocked squares as source text, if there are any. */
  squares: { pinned: string; blocked: string } | null
  comment: Words['code']['comment']
}

/** With the lines that most strategies share, in one language. */
interface Parts extends Brief {
  /** Counts a full board, and returns. */
  solved: string
  /** Opens the loop over a row's columns. */
  loop: string
}

/**
 * One strategy as a learner would write it: the function `search`, in each language. A line ends
 * with the cues at which it is lit, each after an "@".
 */
export interface Recursion {
  /**
   * Where the pieces are, which decides the rest of the program and what the panels show of it.
   * An `array` is overwritten and never erased, so it holds stale entries; a `stack` is popped.
   */
  keeps: 'array' | 'stack' | 'matrix' | 'masks'
  javascript(parts: Parts): string
  python(parts: Parts): string
}
