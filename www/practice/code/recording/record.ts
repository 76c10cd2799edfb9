// Runs one call again under the tracer, for the core to read its search.
import { type Followed, followSearch, tellingSize } from '../../generated/bindings.js'
import { AMPLE, allowanceFor, limits } from '../limits.ts'
import type { Attempt } from '../review/attempt.ts'
import type { Subject } from '../review/load-program.ts'
import { Guest } from '../sandbox/guest.ts'
import { stopOf } from '../sandbox/stopped.ts'
import type { Program } from '../types.ts'
import { instrument } from './instrument.ts'

/** The search at size n and at the telling size. Each is missing if the core is not sure of it. */
export async function record(
  scripts: Program,
  { name, solver }: Subject,
  { n, problem, returned }: Attempt,
): Promise<{ moves?: Followed | undefined; longer?: (Followed & { n: number }) | undefined }> {
  const { script, sites } = instrument(scripts.code)
  const trace = async (size: number): Promise<string> => {
    try {
      const guest = await Guest.open({ ...scripts, code: script })
      guest.call('startTrace', [{ n: size, sites, keep: limits.facts, counts: false }])
      try {
        guest.call('solve', [name, size, solver.returns], allowanceFor(size))
      } catch (error) {
        // The moves up to an error are just what a learner needs to see.
        stopOf(error)
      }
      return guest.call('takeTrace', [], AMPLE)
    } catch (error) {
      stopOf(error)
      return ''
    }
  }
  const wantsOne = solver.returns === 'board'
  const answer = returned?.answer
  const solutions = Array.isArray(answer) ? Number(answer.length === n) : answer
  const claim = { piece: solver.piece, isRight: false, wantsOne, solutions }
  const size = Math.max(n, tellingSize())
  const telling = await trace(size)
  const longer = followSearch(telling, telling, claim)
  const moves = followSearch(size === n ? telling : await trace(n), telling, {
    ...claim,
    isRight: !problem,
  })
  return { moves, longer: longer && { ...longer, n: size } }
}
