// "Watch it": one call, move by move.
import { html, nothing } from 'lit'
import { OWN_CODE_WORDS, REVIEW_WORDS } from '../../../locales/index.ts'
import { type Recording, select } from '../../../viewer/kit.ts'
import { practiceCore } from '../../core.ts'
import { failureSentence } from '../sentences.ts'
import type { Run } from '../types.ts'
import { type Context, faultAt, lineLink, logs, type Pane, stoppedPane } from './pane.ts'

export function runPane(run: Run, context: Context): Pane {
  const { bench, say, review, player } = context
  const { name, names, n, piece, problem, search, board } = run
  if (run.stop) return stoppedPane(run.stop, context)
  if (!name) return { headline: say.nothingToWatch, body: logs(run.logs, context) }

  const call = `${name}(${n})`
  const returned = name.startsWith('find')
    ? review.returnedBoard(call)
    : review.returned(call, run.returned ?? '')
  const stop = problem?.kind === 'stopped' ? problem.stop : undefined
  const line = player?.moment.step?.line
  return {
    headline: problem
      ? failureSentence({ n, piece, call, returned: run.returned, problem }, review)
      : say.right(returned),
    status: problem ? practiceCore().statusOf(problem) : 'right',
    lit:
      ((player?.atEnd ?? true) && faultAt(stop?.at)) || (line ? { line, fault: false } : undefined),
    body: html`
      ${player?.draw('board', 'reason', 'controls', 'timeline', 'tree') ?? html`<p class="card">${say.noBoard}</p>`}
      <div class="row small">
        ${names.length > 1 ? select(say.solver, names, name, String, (other) => bench.watch(other)) : nothing}
        ${lineLink(stop?.at, context)}
        ${board ? html`<span class="muted">${review.ranOn[board]}</span>` : nothing}
        ${search?.cut ? html`<span class="muted">${say.cut(search.lines.length)}</span>` : nothing}
      </div>
      ${logs(run.logs, context)}`,
  }
}

export function runRecording({ name, n, piece, search }: Run): Recording | null {
  if (!search?.moves.length) return null
  const explain: Recording['explain'] = ({ step }, language) => {
    const [say, review] = [OWN_CODE_WORDS[language], REVIEW_WORDS[language]]
    if (!step) return say.start(`${name}(${n})`)
    const move = step.kind === 'backtrack' ? say.takes : say.puts
    const sentence = move(step.line ?? 0, review.piece[piece], review.square(...step.square))
    return step.kind === 'solution' ? `${sentence} ${say.solved}` : sentence
  }
  return { n, piece, moves: search.moves, explain }
}
