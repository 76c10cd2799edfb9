// The programs that the Code panel shows. They are teaching material: the viewer never runs them,
// but each runs by itself, and the tests hold its count and its tries to the solver's.
import type { PlayedStep } from '../../engine/moment.ts'
import type { Words } from '../../locales/index.ts'
import type { Description } from '../description/description.ts'
import { javascript } from './javascript.ts'
import { python } from './python.ts'
import { RECURSIONS } from './strategies/index.ts'

export const PROGRAM_LANGUAGES = { javascript: 'JavaScript', python: 'Python' }
export type ProgramLanguage = keyof typeof PROGRAM_LANGUAGES

/** When a line is lit: at a kind of step, at a question about a candidate, or at either end. */
export type Cue = PlayedStep['kind'] | 'question' | 'start' | 'end'

export interface ProgramLine {
  text: string
  cues: Cue[]
}

export function programOf(
  language: ProgramLanguage,
  description: Description,
  words: Words,
): ProgramLine[] {
  const { n, piece, strategy, pieces, blocked } = description
  const source = (value: unknown): string => JSON.stringify(value).replaceAll(',', ', ')
  const squares =
    pieces.length + blocked.length > 0 ? { pinned: source(pieces), blocked: source(blocked) } : null
  const recursion = RECURSIONS[strategy]
  if (!recursion) return []
  const parts = { javascript, python }[language](recursion, {
    n,
    queens: piece === 'queen',
    squares,
    comment: words.code.comment,
  })
  return parts
    .filter(Boolean)
    .join('\n\n')
    .split('\n')
    .map((line) => {
      const [text = '', ...cues] = line.split('@')
      return { text, cues: cues as Cue[] }
    })
}
