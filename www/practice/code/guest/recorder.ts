// Notes what happens to every array that might be the board. The host then picks the one that is.
import { limits } from '../limits.ts'
import type { Site } from '../recording/instrument.ts'

/** The history of one array, and of the copies that go by the same name. */
export interface Track {
  name: string
  shape: 'columns' | 'squares' | 'matrix'
  /** Each is a site, an index and then the columns, the rows and columns, or a mask a row. */
  moves: number[][]
  /** It has held something that a board does not. */
  spoiled: boolean
}

export interface Recorded {
  tracks: Track[]
  cut: boolean
  /** The site of a flag that is set again and again and never cleared. */
  markStays: number | undefined
}

type List = ArrayLike<unknown>
/** `rows` is an array of rows, or the attributes of a `Board`. */
type Matrix = { rows: List; track?: Track }

const { isArray } = Array
const isList = (value: unknown): value is List => isArray(value) || ArrayBuffer.isView(value)

let n = 0
let sites: Site[] | undefined
let cut = false
const operands: { object: unknown; key?: unknown }[] = []
const tracks = new Map<string, Track>()
const trackOf = new WeakMap<object, Track>()
const matrixOf = new WeakMap<object, Matrix>()
const marks = new Map<object, { site: number; set: number; cleared: boolean }>()

const MOST_MARKED = 100

export function startRecording(size: number, table: Site[]): void {
  n = size
  sites = table
}

export function takeRecording(): Recorded {
  const stuck = [...marks.values()].find(({ set, cleared }) => set > 1 && !cleared)
  return { tracks: [...tracks.values()].filter((one) => !one.spoiled), cut, markStays: stuck?.site }
}

/** What `instrument` makes the code call. Each hands its last argument back untouched. */
export const moveHooks = {
  on<T>(object: T): T {
    operands.push({ object })
    return object
  },

  at<T>(key: T): T {
    const top = operands[operands.length - 1]
    if (top) top.key = key
    return key
  },

  saw<T>(value: T): T {
    if (sites) learnRows(value)
    return value
  },

  did<T>(site: number, value: T): T {
    const count = sites?.[site].operands ?? 1
    const [first] = count > 0 ? operands.splice(-count) : [{ object: value }]
    if (sites && first) note(site, first.object, first.key)
    return value
  },
}

/** Remembers which matrix these rows belong to, since a write may name only the row. */
function learnRows(value: unknown): Matrix | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  const isMatrix = isArray(value) && value.length === n
  const rows = isMatrix
    ? value
    : 'togglePiece' in value && (value as { attributes?: List }).attributes
  if (!rows || !isList(rows[0]) || rows[0].length !== n) return undefined
  const known = matrixOf.get(rows[0])
  if (known && known.rows[0] === rows[0] && known.rows[n - 1] === rows[n - 1]) return known
  const matrix = { rows }
  for (let row = 0; row < n; row++) if (isList(rows[row])) matrixOf.set(rows[row] as List, matrix)
  return matrix
}

function note(site: number, object: unknown, key: unknown): void {
  if (typeof object !== 'object' || object === null) return
  const { action } = (sites as Site[])[site]
  if (object instanceof Set) {
    noteMark(site, object, action === 'add')
  } else if (!isList(object) || matrixOf.has(object)) {
    noteMatrix(site, matrixOf.get(object) ?? learnRows(object))
  } else if (action !== 'call' && action !== 'add') {
    const { length } = object
    const index = { write: key, reset: key, append: length - 1, shorten: length, fill: 0 }[action]
    if (action === 'reset') noteMark(site, object, [true, 1].includes(object[Number(key)] as never))
    learnRows(object)
    noteList(site, object, Number(index))
  }
}

function noteList(site: number, list: List, index: number): void {
  const { action, name } = (sites as Site[])[site]
  const placing = action === 'write' || action === 'append'
  const value = list[index]
  const pair = placing && pairOf(value)
  const track = trackOf.get(list) ?? trackNamed(name, 'columns')
  trackOf.set(list, track)
  if (track.spoiled) return
  if (pair && track.moves.length === 0) track.shape = 'squares'

  const fits = track.shape === 'squares' ? pair : value == null || isColumn(value)
  const tooLong = action !== 'append' && list.length > n + 1 && index > n
  track.spoiled = placing && (!fits || tooLong || !(index >= 0))
  const move = [site, index]
  for (let at = 0; at < list.length && at <= n; at++) {
    if (track.shape === 'squares') move.push(...(pairOf(list[at]) || [-1, -1]))
    else move.push(isColumn(list[at]) ? (list[at] as number) : -1)
  }
  add(track, move)
}

function noteMatrix(site: number, matrix: Matrix | undefined): void {
  if (!matrix) return
  matrix.track ??= trackNamed(`${(sites as Site[])[site].name}[][]`, 'matrix')
  const { rows, track } = matrix
  if (track.spoiled) return
  const move = [site, 0]
  for (let row = 0; row < n; row++) {
    const cells = (rows[row] ?? []) as List
    let mask = 0
    for (let col = 0; col < n; col++) {
      const cell = cells[col]
      if (!cell) continue
      if (cell === 1 || cell === true || cell === 'Q') mask |= 1 << col
      else if (typeof cell !== 'string') track.spoiled = true
    }
    move.push(mask)
  }
  add(track, move)
}

function noteMark(site: number, holder: object, set: boolean): void {
  const mark = marks.get(holder)
  if (mark) {
    mark.set += Number(set)
    mark.cleared ||= !set
  } else if (set && marks.size < MOST_MARKED) {
    marks.set(holder, { site, set: 1, cleared: false })
  }
}

function trackNamed(name: string, shape: Track['shape']): Track {
  const track = tracks.get(name) ?? { name, shape, moves: [], spoiled: false }
  tracks.set(name, track)
  return track
}

function add(track: Track, move: number[]): void {
  track.moves.push(move)
  if (track.moves.length < limits.moves) return
  // This run exists only for its moves. The answer comes from another, which is left alone.
  cut = true
  sites = undefined
  throw new RangeError('enough moves')
}

function isColumn(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= -1 && (value as number) <= n
}

/** `[row, col]`, or an object of two such numbers. */
function pairOf(value: unknown): number[] | false {
  const parts = typeof value === 'object' && value !== null ? Object.values(value) : []
  return parts.length === 2 && parts.every(isColumn) && parts
}
