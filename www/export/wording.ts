import { ADD_ON_WORDS, type AddOnWords, type Language } from '../locales/index.ts'

export const shareWords = (language: Language): ShareWords => ADD_ON_WORDS[language].share

export type ShareWords = AddOnWords['share']

/** An export that cannot be made, with the reason in words for the user. */
export class Refusal extends RangeError {}
