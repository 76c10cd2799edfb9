import type { Step } from '../../engine/types.ts'
import type { Description } from '../description/description.ts'

/** The `detail` of each event of `<n-queens>`. */
export interface EventDetails {
  /** The puzzle or a setting was changed, other than through an attribute or a property. */
  change: Description
  /** The search moved, by one step or by many. */
  step: { index: number; step: Step | null }
  /** The search moved forward onto its `count`th solution. */
  solution: { index: number; columns: number[]; count: number }
  /** The search moved forward onto its end, or onto `to`. */
  done: { index: number; solutions: number }
}
