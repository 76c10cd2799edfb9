// Runs one call again under the tracer, for the core to read its search.
import { type Followed, followSearch, tellingSize } from '../../generated/bindings.js'
import setup from '../guest/recorder.ts?script'
import { limits } from '../limits.ts'
import { type Attempt, isJavaScript, type Trial } from '../review/trial.ts'
import { instrument } from './instrument.ts'

/** The search at size n and at the telling size. Each is missing if the core is not sure of it. */
export async function record(
  trial: Trial,
  { n, problem, count, board }: Attempt,
): Promise<{ moves?: Followed | undefined; longer?: (Followed & { n: number }) | undefined }> {
  if (!isJavaScript(trial.language) || n > limits.largestSolver) return {}
  const { scripts, subject } = trial
  const { script, sites } = instrument(scripts.code)
  const trace = async (size: number): Promise<string> => {
    const settings = { n: size, sites, keep: limits.facts, counts: false }
    const probe = { setup, settings, scripts: { ...scripts, code: script } }
    return String((await trial.run(size, { probe })).data ?? '')
  }
  const wantsOne = subject.goal === 'matrix' || subject.goal === 'one'
  const solutions = count ?? (board && Number(board.length === n))
  const claim = { piece: subject.piece, isRight: false, wantsOne, solutions }
  const size = Math.max(n, tellingSize())
  const telling = await trace(size)
  const longer = followSearch(telling, telling, claim)
  const moves = followSearch(size === n ? telling : await trace(n), telling, {
    ...claim,
    isRight: !problem,
  })
  return { moves, longer: longer && { ...longer, n: size } }
}
