import type { LineKind, Step } from './types.ts'

// In the order of `StepKind` and `LineKind` in Rust.
const KINDS: Step['kind'][] = ['place', 'reject', 'backtrack', 'solution']
const LINES: LineKind[] = ['row', 'column', 'major', 'minor']

const FIRST_COLUMN = 6

/** Reads the bytes of `pack` in `src/wasm/search`. */
export function unpackStep(bytes: Uint8Array): Step {
  const columns: number[] = []
  for (let at = FIRST_COLUMN; at < bytes.length; at++) columns.push(bytes[at])
  const step: Step = { kind: KINDS[bytes[0]], row: bytes[1], col: bytes[2], columns }
  if (step.kind === 'reject') step.by = { row: bytes[3], col: bytes[4], line: LINES[bytes[5]] }
  return step
}
