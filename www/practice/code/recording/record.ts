// Runs one call again under a tracer, for the core to read its search.
import { type Followed, followSearch, tellingSize } from '../../generated/bindings.js'
import javascriptTracer from '../guest/recorder.ts?script'
import { limits } from '../limits.ts'
import { type Attempt, callOf, isJavaScript, type Trial } from '../review/trial.ts'
import { withoutDemo } from '../sandbox/source.ts'
import { instrument } from './instrument.ts'
import pythonTracer from './tracer.py?text'

/** Enough to tell how a program keeps its queens. Every guess is tried on all of them. */
export const TELLING_FACTS = 10_000

export interface Recorded {
  /** Missing if the core is not sure of the search. */
  search?: Followed | undefined
  /** The same on a board that is large enough to show a habit. */
  longer?: (Followed & { n: number }) | undefined
}

export async function record(
  trial: Trial,
  { n, problem, count, board }: Attempt,
): Promise<Recorded> {
  const { piece, goal, fixed } = trial.subject
  if (n > limits.largestAsked) return {}
  const wantsOne = goal === 'matrix' || goal === 'one'
  const solutions = count ?? (board && Number(board.length === n))
  const claim = { piece, isRight: !problem, wantsOne, solutions }
  const size = fixed ?? Math.max(n, tellingSize())
  const telling = await trace(trial, size, { keep: TELLING_FACTS })
  // A call that never ends would use up all its time once more.
  const stalled = problem?.kind === 'stopped' && problem.stop.kind !== 'error' && size === n
  const search = followSearch(stalled ? telling : await trace(trial, n), telling, claim)
  // Only a wrong answer has a habit to be explained.
  const longer = problem && followSearch(telling, telling, { ...claim, solutions: undefined })
  return { search, longer: longer && { ...longer, n: size } }
}

/**
 * What the tracer reports of one call, or nothing for a language that has none. A run that `counts`
 * goes on to its end after `keep` facts.
 */
export async function trace(
  trial: Trial,
  n: number,
  { keep = limits.facts as number, counts = false } = {},
): Promise<string> {
  const { language, scripts, subject } = trial
  const settings = { n, keep, counts }
  if (language === 'python') {
    return String((await trial.run(n, { probe: { setup: pythonTracer, settings } })).data ?? '')
  }
  if (!isJavaScript(language)) return ''
  // Instrumented code no longer shows which of its statements are definitions.
  const called = callOf(subject, n).withoutDemo && subject.callee
  const { script, sites } = instrument(
    called ? withoutDemo(scripts.code, called.name) : scripts.code,
  )
  const probe = {
    setup: javascriptTracer,
    settings: { ...settings, sites },
    scripts: { ...scripts, code: script },
  }
  return String((await trial.run(n, { probe, withoutDemo: false })).data ?? '')
}
