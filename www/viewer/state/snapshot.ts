import type { Moment } from '../../engine/moment.ts'
import { attackOn, clash, judge, linesThrough } from '../../engine/rules.ts'
import type { Search } from '../../engine/search.ts'
import type { Attack, Line, Square, Step, Verdict } from '../../engine/types.ts'
import { type Description, puzzleOf } from '../description/description.ts'
import { squaresOf, tidy } from '../squares.ts'

/** One square, explained. */
export interface Inspection {
  square: Square
  /** Its row, column, major and minor diagonal. */
  lines: Line[]
  attack: Attack | null
}

/** One moment of one description. Every picture and sentence is a function of this. */
export interface Snapshot {
  description: Description
  moment: Moment
  /** The pieces on the board, pinned or placed. */
  pieces: Square[]
  verdict: Verdict
  /** Two pinned pieces that keep the search from starting. */
  clash: Attack | null
  /** The candidate whose verdict is being held back. */
  question: Square | null
  inspection: Inspection | null
  shaded: Square[]
  /** Too fast to follow, so whatever would flicker is left out. */
  fast: boolean
}

export function takeSnapshot(
  description: Description,
  search: Search,
  { moment = search.moment(), fast = false }: { moment?: Moment; fast?: boolean } = {},
): Snapshot {
  const { n, piece, inspect, shade } = description
  const pieces = tidy([...description.pieces, ...squaresOf(moment.columns)])
  const question = description.question ? moment.candidate : null
  return {
    description,
    moment,
    pieces,
    verdict: judge(n, piece, pieces),
    clash: moment.index === 0 ? clash(puzzleOf(description)) : null,
    question,
    inspection: inspect && inspection(description, pieces, inspect),
    shaded: shade && !fast && !question ? search.attacked(moment.columns.length) : [],
    fast,
  }
}

function inspection({ n, piece }: Description, pieces: Square[], square: Square): Inspection {
  return { square, lines: linesThrough(n, square), attack: attackOn(n, piece, pieces, square) }
}

/** A rejection as the attack that caused it. */
export function attackOf(step: Step | null): Attack | null {
  if (!step?.by) return null
  return { from: [step.by.row, step.by.col], target: [step.row, step.col], line: step.by.line }
}
