import type { RunStrategy } from '../../../engine/types.ts'
import type { Recursion } from '../recursion.ts'
import { bitmask } from './bitmask.ts'
import { bruteForce } from './brute-force.ts'
import { checkFirst } from './check-first.ts'
import { permutations } from './permutations.ts'
import { toggle } from './toggle.ts'

export const RECURSIONS: Partial<Record<RunStrategy, Recursion>> = {
  'check-first': checkFirst,
  toggle,
  'brute-force': bruteForce,
  permutations,
  bitmask,
}
