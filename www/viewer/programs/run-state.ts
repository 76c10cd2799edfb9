// Where a strategy's program would be, and what it would hold, at a moment of the search.
import type { Snapshot } from '../state/snapshot.ts'
import type { Cue } from './program.ts'

export function cueOf({ moment, question }: Snapshot): Cue {
  if (question) return 'question'
  return moment.next ? (moment.step?.kind ?? 'start') : 'end'
}

/** The `col` of each running call, outermost first. A call with a full board has none. */
export function callStack({
  moment: { step, next, columns },
  question,
  description,
}: Snapshot): (number | null)[] {
  if (question) return [...columns, question[1]]
  if (!step || !next) return []
  const judgesFullBoard =
    step.kind === 'reject' && description.strategy !== 'toggle' && columns.length === description.n
  if (step.kind === 'solution' || judgesFullBoard) return [...columns, null]
  return [...columns.slice(0, step.row), step.col]
}

/** The array of columns. Only check-first leaves stale entries in it. */
export function programArray({ description, moment, question }: Snapshot): number[] {
  if (description.strategy !== 'check-first') return moment.columns
  const written = [...moment.written]
  if (question) written[question[0]] = question[1]
  return written
}

/** Each as `name = value`. */
export function variablesOf(snapshot: Snapshot): string[] {
  const { n, piece, strategy } = snapshot.description
  const stack = callStack(snapshot)
  const masks = strategy === 'bitmask' ? snapshot.moment.masks[stack.length - 1] : undefined
  const diagonals = piece === 'queen' ? masks : undefined
  const binary = (mask?: number): string | null =>
    mask === undefined ? null : `0b${(mask >>> 0).toString(2).padStart(n, '0')}`
  const values = {
    row: stack.length > 0 ? stack.length - 1 : null,
    col: stack.at(-1) ?? null,
    count: snapshot.moment.solutions,
    columns:
      strategy === 'bitmask' || strategy === 'toggle'
        ? null
        : `[${programArray(snapshot).join(', ')}]`,
    cols: binary(masks?.columns),
    major: binary(diagonals?.major),
    minor: binary(diagonals?.minor),
  }
  return Object.entries(values).flatMap(([name, value]) =>
    value === null ? [] : `${name} = ${value}`,
  )
}
