import { board as enBoard } from './en/board.ts'
import { viewer as en } from './en/viewer.ts'
import { board as koBoard } from './ko/board.ts'
import { viewer as ko } from './ko/viewer.ts'

export const BOARD_WORDS = { en: enBoard, ko: koBoard }
export const WORDS = { en: { ...en, board: enBoard }, ko: { ...ko, board: koBoard } }

export type Language = keyof typeof WORDS
export type Words = (typeof WORDS)['en']
export type BoardWords = typeof enBoard

/** The first of these language tags that there are words for, else English. */
export function languageOf(...tags: string[]): Language {
  const primary = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0] ?? '')
  return primary.find((tag): tag is Language => Object.hasOwn(BOARD_WORDS, tag)) ?? 'en'
}
