import type { Language } from '../viewer/kit.ts'
import { Refusal, shareWords } from './wording.ts'

/**
 * The text of a script of dist/ that has run on this page. On file:// it cannot be fetched, but
 * each is one function, which the build has it leave under a symbol.
 */
export function sourceOf(file: string, language: Language): string {
  const script: unknown = Reflect.get(globalThis, Symbol.for(`nqueens-viewer/${file}`))
  if (typeof script !== 'function') throw new Refusal(shareWords(language).refusal.noScript(file))
  return `/*! N-Queens Viewer, MIT licence */\n(${script})();\n`
}
