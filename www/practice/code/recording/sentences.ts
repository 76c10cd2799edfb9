// A parting and a pace in words. The page and the command line say the same.
import type { Piece } from '../../../engine/types.ts'
import { type Language, REVIEW_WORDS, WATCH_WORDS } from '../../../locales/index.ts'
import type { Pace, Parting } from '../../generated/bindings.js'

export function partingSentence(parting: Parting, piece: Piece, language: Language): string {
  const [say, review] = [WATCH_WORDS[language], REVIEW_WORDS[language]]
  if (parting.kind !== 'astray') return say.parting[parting.kind](review.square(...parting.square))
  const { attack, apart, lanes } = parting
  return say.parting.astray(
    review.piece[piece],
    review.square(...attack.target),
    review.square(...attack.from),
    review.lineKind[attack.line],
    say.apart[lanes](apart),
  )
}

export function paceSentences(
  { n, placements, atLeast, needed, work, cure }: Pace,
  language: Language,
): string[] {
  const say = WATCH_WORDS[language].pace
  return [
    placements === undefined ? [] : say.placements(n, placements, atLeast, needed),
    work === undefined ? [] : say.work(n, Math.round(work)),
    say.cure[cure],
  ].flat()
}
