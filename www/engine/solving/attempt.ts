import { core } from '../core.ts'
import type { Puzzle } from '../types.ts'

/** A solution, null if there is none, or undefined if this many positions do not settle it. */
export function attempt(puzzle: Puzzle, positions: number): number[] | null | undefined {
  const completion = new (core().CoreCompletion)(puzzle)
  try {
    return completion.advance(positions)
  } finally {
    completion.free()
  }
}
