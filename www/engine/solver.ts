import { core } from './core.ts'
import { Freeable } from './freeable.ts'
import type { CoreSolutions } from './generated/bindings.js'
import { Stepper } from './stepper.ts'
import type { LineKind, Puzzle, SolverOptions, Step } from './types.ts'

export type { SolverOptions }

/**
 * A place in the search of a puzzle, for n from 0 to 32. It iterates over the steps from there on,
 * and can go back or seek. Its memory does not grow with the steps taken.
 *
 * `total`, `seek` and `advance` examine 100 million boards at most, which is enough for queens at
 * n = 14, and no index passes 2⁵³ − 1. Beyond either they throw a `RangeError` and move nothing.
 */
export class Solver extends Stepper<Step, Uint8Array> {
  constructor(options: SolverOptions) {
    super(new Freeable('Solver', new (core().CoreSolver)(options)), unpackStep)
  }
}

// In the order of `StepKind` and `LineKind` in Rust.
const KINDS: Step['kind'][] = ['place', 'reject', 'backtrack', 'solution']
const LINES: LineKind[] = ['row', 'column', 'major', 'minor']
const FIRST_COLUMN = 6

/** Reads the bytes of `pack` in `src/wasm/search.rs`. */
function unpackStep(bytes: Uint8Array): Step {
  const columns: number[] = []
  for (let at = FIRST_COLUMN; at < bytes.length; at++) columns.push(bytes[at])
  const step: Step = { kind: KINDS[bytes[0]], row: bytes[1], col: bytes[2], columns }
  if (step.kind === 'reject') step.by = { row: bytes[3], col: bytes[4], line: LINES[bytes[5]] }
  return step
}

/**
 * The solutions of a puzzle, each as the column in every row, lazily and in search order. Throws a
 * `RangeError` if the next one is not found among 500 million boards.
 */
export function solutions(puzzle: Puzzle): IterableIterator<number[]> {
  // Made outside the generator, so that a wrong puzzle is refused by this call.
  return drain(new (core().CoreSolutions)(puzzle))
}

function* drain(source: CoreSolutions): Generator<number[], undefined> {
  try {
    for (let found = source.forward(); found; found = source.forward()) yield [...found]
  } finally {
    source.free()
  }
}
