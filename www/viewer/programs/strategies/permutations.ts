import type { Recursion } from '../recursion.ts'
import { bruteForce } from './brute-force.ts'

export const permutations: Recursion = {
  keeps: 'stack',

  javascript: (parts) =>
    bruteForce.javascript({
      ...parts,
      loop: `${parts.loop}
    if (columns.includes(col)) continue`,
    }),

  python: (parts) =>
    bruteForce.python({
      ...parts,
      loop: `${parts.loop}
        if col in columns:
            continue`,
    }),
}
