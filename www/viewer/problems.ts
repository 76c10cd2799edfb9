import type { Words } from '../locales/index.ts'
import type { Allowed } from './description/fields.ts'
import type { Problem } from './description/revise.ts'

const LONGEST_QUOTE = 60

export function problemSentence({ key, text, allowed }: Problem, words: Words): string {
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
  return words.problem.wrongValue(key, quote, allowedPhrase(allowed, words))
}

function allowedPhrase(allowed: Allowed, { problem }: Words): string {
  switch (allowed.kind) {
    case 'whole':
      return problem.whole(
        allowed.min,
        allowed.max === Number.MAX_SAFE_INTEGER ? null : allowed.max,
      )
    case 'one':
    case 'some':
      return problem[allowed.kind](allowed.names.join(', '))
    case 'on-board':
      return problem.onBoard(allowed.n)
    default:
      return problem[allowed.kind]
  }
}
