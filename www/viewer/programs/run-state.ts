// Where a strategy's program would be, and what it would hold, at a moment of the search.
import { columnsOf } from '../state/events.ts'
import type { Snapshot } from '../state/snapshot.ts'
import type { Cue } from './program.ts'
import type { Recursion } from './recursion.ts'
import { RECURSIONS } from './strategies/index.ts'

export function keeping({ description }: Snapshot): Recursion['keeps'] {
  return RECURSIONS[description.strategy]?.keeps ?? 'stack'
}

export function cueOf({ moment, question }: Snapshot): Cue {
  if (question) return 'question'
  return moment.next ? (moment.step?.kind ?? 'start') : 'end'
}

/** The `col` of each running call, outermost first. A call with a full board has none. */
export function callStack({ moment, question }: Snapshot): (number | null)[] {
  const { step, next, route: columns } = moment
  if (question) return [...columns, question[1]]
  if (!step || !next) return []
  if (step.reason === 'solution' || step.reason === 'board-fails') return [...columns, null]
  return [...columns.slice(0, step.square[0]), step.square[1]]
}

/** The array of columns. A program that overwrites it leaves stale entries. */
export function programArray(snapshot: Snapshot): number[] {
  const { moment, question } = snapshot
  if (keeping(snapshot) !== 'array') return columnsOf(moment.pieces)
  const written = [...(moment.memory?.written ?? [])]
  if (question) written[question[0]] = question[1]
  return written
}

/** Each as `name = value`. */
export function variablesOf(snapshot: Snapshot): string[] {
  const { n, piece } = snapshot.description
  const keeps = keeping(snapshot)
  const stack = callStack(snapshot)
  const masks = keeps === 'masks' ? snapshot.moment.memory?.masks[stack.length - 1] : undefined
  const diagonals = piece === 'queen' ? masks : undefined
  const binary = (mask?: number): string | null =>
    mask === undefined ? null : `0b${(mask >>> 0).toString(2).padStart(n, '0')}`
  const values = {
    row: stack.length > 0 ? stack.length - 1 : null,
    col: stack.at(-1) ?? null,
    count: snapshot.moment.solutions,
    columns:
      keeps === 'masks' || keeps === 'matrix' ? null : `[${programArray(snapshot).join(', ')}]`,
    cols: binary(masks?.columns),
    major: binary(diagonals?.major),
    minor: binary(diagonals?.minor),
  }
  return Object.entries(values).flatMap(([name, value]) =>
    value === null ? [] : `${name} = ${value}`,
  )
}
