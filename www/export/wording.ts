import { share as en } from '../locales/en/share.ts'
import { share as ko } from '../locales/ko/share.ts'

export const SHARE_WORDS = { en, ko }

export type ShareWords = typeof en

/** An export that cannot be made, with the reason in words for the user. */
export class Refusal extends RangeError {}
