// Where a strategy's program would be, and what it would hold, at a moment of the search.
import type { Square } from '../../engine/types.ts'
import { range, without } from '../squares.ts'
import { columnsOf } from '../state/events.ts'
import type { Snapshot } from '../state/snapshot.ts'
import { DIALECTS } from './languages.ts'
import type { Cue } from './program.ts'
import { type Keeps, SOURCES } from './sources.ts'

export function keeping({ description, recording }: Snapshot): Keeps {
  return (!recording && SOURCES[description.strategy]?.keeps) || 'rows'
}

export function cueOf({ moment, question }: Snapshot): Cue {
  if (question) return 'question'
  return moment.next ? (moment.step?.kind ?? 'start') : 'end'
}

/** The square of each running call, outermost first. A call with a full board has none. */
export function callStack({ moment, question }: Snapshot): (Square | null)[] {
  const { step, next, pieces } = moment
  if (question) return [...pieces, question]
  if (!step || !next) return []
  if (step.reason === 'solution' || step.reason === 'board-fails') return [...pieces, null]
  return [...without(pieces, step.square), step.square]
}

/** The array of columns. A program that overwrites it leaves stale entries. */
export function programArray(snapshot: Snapshot): number[] {
  const { description, moment, question } = snapshot
  const keeps = keeping(snapshot)
  const columns = columnsOf(moment.pieces)
  if (keeps === 'rows') return range(description.n).map((row) => columns[row] ?? -1)
  if (keeps !== 'array') return columns
  const written = [...(moment.memory?.written ?? [])]
  if (question) written[question[0]] = question[1]
  return written
}

/** Each as `name = value`, counted as the program on show counts. */
export function variablesOf(snapshot: Snapshot): string[] {
  const { n, piece, program } = snapshot.description
  const { base } = DIALECTS[program]
  const keeps = keeping(snapshot)
  const stack = callStack(snapshot)
  const square = stack.at(-1)
  const level = stack.length > 0 ? stack.length - 1 + base : undefined
  const choosesRow = snapshot.description.strategy === 'fewest-squares'
  const masks = keeps === 'masks' ? snapshot.moment.memory?.masks[stack.length - 1] : undefined
  const diagonals = piece === 'queen' ? masks : undefined
  const binary = (mask?: number): string | undefined =>
    mask === undefined ? mask : `0b${(mask >>> 0).toString(2).padStart(n, '0')}`
  const entries = programArray(snapshot).map((col) => (base && col < 0 ? 'none' : col + base))
  const values = {
    depth: choosesRow ? level : undefined,
    row: choosesRow ? square && square[0] + base : level,
    col: keeps === 'masks' ? undefined : square && square[1] + base,
    count: snapshot.moment.solutions,
    columns: ['array', 'stack', 'rows'].includes(keeps) ? `[${entries.join(', ')}]` : undefined,
    cols: binary(masks?.columns),
    major: binary(diagonals?.major),
    minor: binary(diagonals?.minor),
  }
  return Object.entries(values).flatMap(([name, value]) =>
    value === null || value === undefined ? [] : `${name} = ${value}`,
  )
}
