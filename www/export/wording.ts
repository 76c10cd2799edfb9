import { type Language, SHARE_WORDS, type ShareWords } from '../locales/index.ts'

export const shareWords = (language: Language): ShareWords => SHARE_WORDS[language]

export type { ShareWords }

/** An export that cannot be made, with the reason in words for the user. */
export class Refusal extends RangeError {}
