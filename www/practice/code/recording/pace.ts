// Measures a right program beside the usual cure for a time-out, in the same runtime.
import { judgePace, type Pace } from '../../generated/bindings.js'
import { AMPLE, limits } from '../limits.ts'
import { isJavaScript, type Trial } from '../review/trial.ts'
import type { Ran } from '../runtime.ts'
import type { Finding } from '../types.ts'
import { trace } from './record.ts'

/** Enough to tell how a search places its queens. The later ones are only counted. */
const FIRST_FACTS = 2500

const FLAGS = {
  javascript: `function solution(n) {
  const cols = Array(n).fill(false), minor = Array(2 * n).fill(false), major = [...minor]
  function search(row) {
    if (row === n) return 1
    let found = 0
    for (let col = 0; col < n; col++) {
      if (cols[col] || minor[row + col] || major[row - col + n - 1]) continue
      cols[col] = minor[row + col] = major[row - col + n - 1] = true
      found += search(row + 1)
      cols[col] = minor[row + col] = major[row - col + n - 1] = false
    }
    return found
  }
  return search(0)
}`,
  python: `def solution(n):
    cols, minor, major = [False] * n, [False] * 2 * n, [False] * 2 * n
    def search(row):
        if row == n:
            return 1
        found = 0
        for col in range(n):
            if not (cols[col] or minor[row + col] or major[row - col + n - 1]):
                cols[col] = minor[row + col] = major[row - col + n - 1] = True
                found += search(row + 1)
                cols[col] = minor[row + col] = major[row - col + n - 1] = False
        return found
    return search(0)`,
}

/** Why a search for every solution is slow, if it is. It is right, or it ran out of time. */
export async function paceOf(
  trial: Trial,
  { status, passed, failure }: Finding,
): Promise<Pace | undefined> {
  const { piece, goal, origin } = trial.subject
  const n = limits.largestSolver
  const flags = isJavaScript(trial.language)
    ? FLAGS.javascript
    : trial.language === 'python' && FLAGS.python
  // The sprint has no clock, and asks for its Board to be used.
  if (!flags || piece !== 'queen' || origin === 'sprint' || (goal !== 'count' && goal !== 'all'))
    return undefined
  if (status !== 'right' || !passed.includes(n)) {
    const isLate = failure?.problem.kind === 'stopped' && failure.problem.stop.kind === 'time'
    return isLate && failure.n === n
      ? judgePace(n, await trace(trial, n, { keep: FIRST_FACTS }), Number.NaN, 1)
      : undefined
  }

  const workOf = ({ work, stop }: Ran): number => (stop ? Number.NaN : (work ?? Number.NaN))
  const callee = { name: 'solution', parameters: ['n'] }
  const own = workOf(await trial.run(n, { measure: true }))
  const least = workOf(
    await trial.runtimeFor(flags).run({ callee, n, input: '', allowance: AMPLE, measure: true }),
  )
  // A program that does little work cannot be placing many queens, and need not be traced.
  if (own > 0 && !judgePace(n, '', own, least)) return undefined
  return judgePace(n, await trace(trial, n, { keep: FIRST_FACTS, counts: true }), own, least)
}
