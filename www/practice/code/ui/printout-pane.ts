// Arrays printed by a program in any language, line by line.
import { html, nothing } from 'lit'
import { boardView, judge } from '../../../viewer/kit.ts'
import { limits } from '../limits.ts'
import { clashSentence } from '../sentences.ts'
import type { Printout } from '../types.ts'
import { type Context, type Pane, transport } from './pane.ts'

type Arrays = Extract<Printout, { kind: 'arrays' }>

export function printoutPane(printout: Printout | { kind: 'too-much' }, context: Context): Pane {
  const { bench, words } = context
  const say = context.say.printout
  const refusal = (headline: string): Pane => ({ headline, status: 'undecided', body: nothing })
  if (printout.kind === 'no-arrays') return refusal(say.noArrays)
  if (printout.kind === 'too-much') return refusal(say.tooMuch(limits.printoutCharacters))
  if (printout.kind === 'too-long') return refusal(say.tooLong(printout.line, printout.limit))

  const { n, arrays, fault, fromOne } = printout
  const { piece, player } = bench
  const headline = faultSentence(printout, context)
  const array = arrays[player.index - 1]
  const missing =
    fault?.kind === 'missing' && player.index > arrays.length ? fault.pieces : undefined
  const pieces = array?.pieces ?? missing ?? []
  const atFault = fault !== undefined && 'at' in fault && fault.at === player.index - 1
  const scene = { n, piece, pieces, ...judge(n, piece, pieces) }
  return {
    headline,
    status: fault ? 'wrong' : 'right',
    lit: array && { line: array.line, fault: atFault },
    body: html`<div class="stack playback">
      ${boardView({ scene, words: words.board, fast: player.playing })}
      <div class="move">
        <p aria-live=${player.playing ? 'off' : 'polite'}>${array ? say.line(array.line) : missing ? headline : say.start}</p>
        ${fromOne ? html`<p class="small muted">${say.fromOne}</p>` : nothing}
      </div>
      ${transport(context)}
    </div>`,
  }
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
