// Arrays printed by a program in any language, line by line.
import { html, nothing } from 'lit'
import { OWN_CODE_WORDS } from '../../../locales/index.ts'
import type { Move, Piece, Recording } from '../../../viewer/kit.ts'
import { limits } from '../limits.ts'
import { clashSentence } from '../sentences.ts'
import type { Printout } from '../types.ts'
import type { Context, Pane } from './pane.ts'

type Arrays = Extract<Printout, { kind: 'arrays' }>

export function printoutPane(printout: Printout | { kind: 'too-much' }, context: Context): Pane {
  const { player } = context
  const say = context.say.printout
  const refusal = (headline: string): Pane => ({ headline, status: 'undecided', body: nothing })
  if (printout.kind === 'no-arrays') return refusal(say.noArrays)
  if (printout.kind === 'too-much') return refusal(say.tooMuch(limits.printoutCharacters))
  if (printout.kind === 'too-long') return refusal(say.tooLong(printout.line, printout.limit))

  const { arrays, fault, fromOne } = printout
  const at = (player?.moment.index ?? 0) - 1
  const atFault = fault !== undefined && 'at' in fault && fault.at === at
  return {
    headline: faultSentence(printout, context),
    status: fault ? 'wrong' : 'right',
    lit: arrays[at] && { line: arrays[at].line, fault: atFault },
    body: html`${player?.draw('board', 'reason', 'controls', 'timeline')}
      ${fromOne ? html`<p class="small muted">${say.fromOne}</p>` : nothing}`,
  }
}

/** A solution that is missing is shown after those that are there. */
export function printoutRecording(
  printout: Printout | { kind: 'too-much' },
  piece: Piece,
): Recording | null {
  if (printout.kind !== 'arrays') return null
  const { n, arrays, fault, fromOne } = printout
  const missing = fault?.kind === 'missing' ? [{ ...fault, line: 0 }] : []
  const moves = [...arrays, ...missing].map(
    ({ pieces, line }): Move => ({ kind: 'show', squares: pieces, line }),
  )
  const explain: Recording['explain'] = ({ step, pieces }, language) => {
    const say = OWN_CODE_WORDS[language].printout
    const columns = `[${pieces.map(([, col]) => col + Number(fromOne)).join(', ')}]`
    return !step ? say.start : step.line ? say.line(step.line) : say.missing(columns)
  }
  return { n, piece, moves, explain }
}

function faultSentence(
  { n, arrays, fault, fromOne }: Arrays,
  { bench, say: { printout: say }, review }: Context,
): string {
  switch (fault?.kind) {
    case undefined:
      return say.complete(n)
    case 'off-board':
      return say.offBoard(arrays[fault.at].line, fault.square[0])
    case 'illegal':
      return say.illegal(arrays[fault.at].line, clashSentence(fault.attack, bench.piece, review))
    case 'repeated':
      return say.repeated(arrays[fault.at].line, arrays[fault.first].line)
    case 'missing':
      return say.missing(`[${fault.pieces.map(([, col]) => col + Number(fromOne)).join(', ')}]`)
  }
}
