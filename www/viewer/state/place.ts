import type { Description, Key } from '../description/description.ts'
import { sameSearch } from '../description/fields.ts'

const PLACE_KEYS = [
  'n',
  'piece',
  'strategy',
  'pieces',
  'blocked',
  'seed',
  'sideways',
  'step',
  'from',
  'to',
] as const

/** A puzzle and a place in its search: what Undo brings back, and what a figure shows. */
export type Place = Pick<Description, (typeof PLACE_KEYS)[number]>

/** The place of a description or, with `keys`, just those parts of it. */
export function placeOf(description: Description): Place
export function placeOf(description: Description, keys: readonly Key[]): Partial<Place>
export function placeOf(
  description: Description,
  keys: readonly Key[] = PLACE_KEYS,
): Partial<Place> {
  return Object.fromEntries(
    PLACE_KEYS.filter((key) => keys.includes(key)).map((key) => [key, description[key]]),
  )
}

export function hasStretch({ from, to }: Description): boolean {
  return from > 0 || to !== null
}

/** Whether there is more to it than an empty board at the start. */
export function holdsWork(description: Description): boolean {
  const { pieces, blocked, step } = description
  return hasStretch(description) || pieces.length + blocked.length + step > 0
}

export function samePuzzleAndStretch(a: Description, b: Description): boolean {
  return sameSearch(a, b) && a.from === b.from && a.to === b.to
}
