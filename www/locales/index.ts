import * as en from './en.ts'
import * as ko from './ko.ts'

// Four tables rather than one, so that each script carries only the sentences that it shows.
export const BOARD_WORDS = { en: en.board, ko: ko.board }
export const WORDS = { en: en.viewer, ko: ko.viewer }
export const PAGE_WORDS = { en: en.page, ko: ko.page }
export const ADD_ON_WORDS = { en: en.addOns, ko: ko.addOns }

export type Language = keyof typeof BOARD_WORDS
export type BoardWords = typeof en.board
export type Words = typeof en.viewer
export type AddOnWords = typeof en.addOns

/** The first of these language tags that there are words for, else English. */
export function languageOf(...tags: string[]): Language {
  const primary = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0] ?? '')
  return primary.find((tag): tag is Language => Object.hasOwn(BOARD_WORDS, tag)) ?? 'en'
}
