// "Watch it": one call, move by move.
import { html, nothing, type TemplateResult } from 'lit'
import { boardView, includes, judge, range, type Square, select } from '../../../viewer/kit.ts'
import { practiceCore } from '../../core.ts'
import { failureSentence } from '../sentences.ts'
import type { Logs, Moves, Run } from '../types.ts'
import { type Context, faultAt, lineLink, type Pane, stoppedPane, transport } from './pane.ts'

/** Faster than this, a move is gone before it could be animated or read. */
const FAST = 8

export function runPane(run: Run, context: Context): Pane {
  const { bench, say, review } = context
  const { name, names, n, piece, problem, moves, board } = run
  if (run.stop) return stoppedPane(run.stop, context)
  if (!name) return { headline: say.nothingToWatch, body: logs(run.logs, context) }

  const call = `${name}(${n})`
  const returned = name.startsWith('find')
    ? review.returnedBoard(call)
    : review.returned(call, run.returned ?? '')
  const stop = problem?.kind === 'stopped' ? problem.stop : undefined
  const { index, count } = bench.player
  const line = moves?.lines[index - 1]
  return {
    headline: problem
      ? failureSentence({ n, piece, call, returned: run.returned, problem }, review)
      : say.right(returned),
    status: problem ? practiceCore().statusOf(problem) : 'right',
    lit: (index === count && faultAt(stop?.at)) || (line ? { line, fault: false } : undefined),
    body: html`
      ${moves && count > 0 ? playback(run, moves, call, context) : html`<p class="card">${say.noBoard}</p>`}
      <div class="row small">
        ${names.length > 1 ? select(say.solver, names, name, String, (other) => bench.watch(other)) : nothing}
        ${lineLink(stop?.at, context)}
        ${board ? html`<span class="muted">${review.ranOn[board]}</span>` : nothing}
        ${moves?.cut ? html`<span class="muted">${say.cut(count)}</span>` : nothing}
      </div>
      ${logs(run.logs, context)}`,
  }
}

function playback({ n, piece }: Run, moves: Moves, call: string, context: Context): TemplateResult {
  const { bench, say, review, words } = context
  const { index, playing, speed } = bench.player
  const [before, pieces] = [index - 1, index].map((at) => piecesAfter(moves, n, at))
  const placed = pieces.findLast((square) => !includes(before, square))
  const lifted = placed ? undefined : before.find((square) => !includes(pieces, square))
  const { conflicts, solved } = judge(n, piece, pieces)
  const line = moves.lines[index - 1]
  const square = placed ?? lifted
  const sentence = square
    ? (placed ? say.puts : say.takes)(line, review.piece[piece], review.square(...square))
    : say.start(call)
  const scene = {
    n,
    piece,
    pieces,
    conflicts,
    solved,
    lifted: lifted ?? null,
    selected: placed ?? null,
  }
  return html`<div class="stack playback">
    ${boardView({ scene, words: words.board, fast: playing && speed > FAST })}
    <div class="move">
      <p aria-live=${playing ? 'off' : 'polite'}>${sentence} ${solved ? say.solved : ''}</p>
      <code class="small muted">${line && !bench.stale ? bench.text.split('\n', line)[line - 1]?.trim() : ''}</code>
    </div>
    ${transport(context)}
  </div>`
}

function piecesAfter({ masks }: Moves, n: number, moves: number): Square[] {
  if (moves < 1) return []
  const maskOf = (row: number): number => masks[(moves - 1) * n + row]
  return range(n).flatMap((row) =>
    range(n)
      .filter((col) => (maskOf(row) >> col) & 1)
      .map((col): Square => [row, col]),
  )
}

function logs({ lines, omitted }: Logs, { say }: Context): TemplateResult | typeof nothing {
  if (lines.length === 0) return nothing
  const text = [...lines, ...(omitted > 0 ? [say.moreLogs(omitted)] : [])].join('\n')
  return html`<details class="logs small"><summary>${say.logs(lines.length + omitted)}</summary><pre class="card" tabindex="0">${text}</pre></details>`
}
