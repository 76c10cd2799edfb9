import type { Language } from './index.ts'

const UNITS = [
  ['year', 31_557_600],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const

/** Roughly, as "3 minutes". */
export function duration(seconds: number, language: Language): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 1.5 * length) ?? ['second', 1]
  const format = { style: 'unit', unit, unitDisplay: 'long', maximumSignificantDigits: 2 } as const
  return Math.ceil(seconds / length).toLocaleString(language, format)
}
