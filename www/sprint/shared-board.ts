// A sprint board's rows are live arrays, which a learner may write to at any time. So before each
// question they are compared with one board in the core, and the squares that differ are toggled.
// No board owns any wasm memory, and none has to be freed.
import { type Core, core } from '../engine/core.ts'

/** `n`, and the rows by their index. */
export interface Attributes {
  n: number
  [row: number]: number[]
}

/** The positions of the core's `LineKind::ALL` and `Piece::ALL`. */
export const ROW = 0
export const COLUMN = 1
export const MAJOR = 2
export const MINOR = 3
export const QUEEN = 0
export const ROOK = 1

const NO_CELLS: number[] = []

/** What the core's board holds: a cell for each square, in reading order. */
let loaded = { n: Number.NaN, cells: new Uint8Array(), bindings: undefined as unknown as Core }

/** Makes the core's board an `n` × `n` one. Throws if there can be no such board. */
export function resize(n: number): void {
  if (n === loaded.n) return
  const bindings = core()
  bindings.sharedReset(n)
  loaded = { n, cells: new Uint8Array(n * n), bindings }
}

/** Makes the core's board the same as this one, and returns the bindings that ask it. */
export function load(attributes: Attributes): Core {
  resize(attributes.n ?? 0)
  const { n, cells, bindings } = loaded
  for (let row = 0, at = 0; row < n; row++) {
    const live = attributes[row] ?? NO_CELLS
    for (let col = 0; col < n; col++, at++) {
      const cell = live[col]
      if (cell !== cells[at] && (cell ? 1 : 0) !== cells[at]) {
        cells[at] ^= 1
        bindings.sharedToggle(row, col)
      }
    }
  }
  return bindings
}
