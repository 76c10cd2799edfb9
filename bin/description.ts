import { DEFAULTS, type Description, problemSentence, revise, WORDS } from '../www/viewer/kit.ts'
import { UsageError } from './command.ts'

/** Reads flags that are named as the attributes of `<n-queens>` are. */
export function described(flags: Parameters<typeof revise>[1]): Description {
  const { description, problems } = revise(DEFAULTS, flags)
  if (problems.length === 0) return description
  throw new UsageError(problems.map((problem) => problemSentence(problem, WORDS.en)).join('\n'))
}
