// The programs that the Code panel shows. They are teaching material: the viewer never runs them,
// but each runs by itself, and the tests hold its count and its tries to the solver's.
import type { Step } from '../../engine/types.ts'
import type { Words } from '../../locales/index.ts'
import type { Description } from '../description/description.ts'
import { javascript } from './javascript.ts'
import { python } from './python.ts'

export const PROGRAM_LANGUAGES = { javascript: 'JavaScript', python: 'Python' }
export type ProgramLanguage = keyof typeof PROGRAM_LANGUAGES

/** When a line is lit: at a kind of step, at a question about a candidate, or at either end. */
export type Cue = Step['kind'] | 'question' | 'start' | 'end'

export interface ProgramLine {
  text: string
  cues: Cue[]
}

/** What a program is written for. */
export interface Brief extends Pick<Description, 'n' | 'piece' | 'strategy'> {
  /** The pinned and blocked squares as source text, if there are any. */
  squares: { pinned: string; blocked: string } | null
  comment: Words['code']['comment']
}

export function programOf(
  language: ProgramLanguage,
  description: Description,
  words: Words,
): ProgramLine[] {
  const { pieces, blocked } = description
  const source = (value: unknown): string => JSON.stringify(value).replaceAll(',', ', ')
  const squares =
    pieces.length + blocked.length > 0 ? { pinned: source(pieces), blocked: source(blocked) } : null
  const parts = { javascript, python }[language]({
    ...description,
    squares,
    comment: words.code.comment,
  })
  // A line ends with its cues, each after an "@".
  return parts
    .filter(Boolean)
    .join('\n\n')
    .split('\n')
    .map((line) => {
      const [text = '', ...cues] = line.split('@')
      return { text, cues: cues as Cue[] }
    })
}
