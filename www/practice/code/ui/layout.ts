// The editor with its buttons, and beside it whatever the last of them brought.
import { html, nothing, type TemplateResult } from 'lit'
import { OWN_CODE_WORDS, REVIEW_WORDS } from '../../../locales/index.ts'
import {
  boardView,
  button,
  type ModeView,
  PIECES,
  type Piece,
  range,
  ref,
  segments,
  select,
} from '../../../viewer/kit.ts'
import { limits } from '../limits.ts'
import { methodAnswersPane } from './method-answers-pane.ts'
import { type Context, leavingButton, MARKS, type Pane } from './pane.ts'
import { printoutPane } from './printout-pane.ts'
import { reportPane } from './report-pane.ts'
import { runPane } from './run-pane.ts'
import { TABS } from './saved-work.ts'
import { starters } from './starters.ts'
import type { Outcome, Workbench } from './workbench.ts'

const SIZES = range(limits.largestSolver).map((index) => index + 1)

export function layout(bench: Workbench, view: ModeView): TemplateResult {
  const [say, review] = [OWN_CODE_WORDS[view.language], REVIEW_WORDS[view.language]]
  const context: Context = { ...view, say, review, bench }
  bench.starterFor = (task) => starters[task](say.starter)
  const { task } = bench.work
  const { headline, status, body, lit } = paneOf(context)
  const { stale, running } = bench
  bench.editor.show({
    task,
    text: bench.text,
    label: say.editor(say.task[task]),
    lit: stale ? undefined : lit,
  })

  return html`<div class="own-code">
    <div class="stack">
      <div class="row tasks">
        ${segments(
          say.tasks,
          TABS,
          task,
          (one) => say.task[one],
          (one) => bench.open(one),
        )}
        ${starterButton(context)}
      </div>
      <div class="editor" ${ref(bench.editor.mount)}></div>
      ${actions(context)}
      ${bench.saved ? nothing : html`<p class="small muted">${say.cannotSave}</p>`}
    </div>
    <div class="stack outcome" aria-busy=${running !== undefined} ${ref(view.narrow ? revealing(bench.outcome) : undefined)}>
      <p class="headline ${status ?? 'plain'}" role="status" tabindex="-1">${status ? html`<span class="mark" aria-hidden="true">${MARKS[status]}</span>` : nothing}<span>${headline}${stale ? html` <span class="small muted">${say.changed}</span>` : nothing}</span></p>
      ${body}
    </div>
  </div>`
}

const revealed = new WeakSet<Outcome>()

/** Under the editor, a new outcome would be out of sight. Answers to clicks and keys stay put. */
function revealing(outcome: Outcome | undefined): ((box?: Element) => void) | undefined {
  if (!outcome || outcome.kind === 'methodAnswers' || revealed.has(outcome)) return undefined
  revealed.add(outcome)
  return (box) => queueMicrotask(() => box?.scrollIntoView({ block: 'nearest' }))
}

function paneOf(context: Context): Pane {
  const { bench, say, review, words } = context
  const { outcome, work } = bench
  switch (outcome?.kind) {
    case 'report':
      return reportPane(outcome.report, outcome.chosen, context)
    case 'run':
      return runPane(outcome.run, context)
    case 'methodAnswers':
      return methodAnswersPane(outcome.methodAnswers, context)
    case 'printout':
      return printoutPane(outcome.printout, context)
    case 'trouble':
      return { headline: review.sandbox[outcome.reason], status: 'undecided', body: nothing }
    case undefined:
      if (work.task === 'board') return methodAnswersPane(undefined, context)
      return {
        headline: say.invite[work.task],
        body: html`<div class="idle" inert>${boardView({ scene: { n: bench.n }, words: words.board })}</div>`,
      }
  }
}

function starterButton({ bench, say }: Context): TemplateResult | typeof nothing {
  const { task, texts, replaced } = bench.work
  if (task === 'printout') return nothing
  const canUndo = replaced[task] !== undefined
  return html`<span class="small">${button(
    canUndo ? say.undoStarter : say.loadStarter,
    () => (canUndo ? bench.undoStarter() : bench.loadStarter()),
    { kind: 'link', unavailable: !canUndo && texts[task] === undefined },
  )}</span>`
}

function actions({ bench, say, words }: Context): TemplateResult {
  const {
    work: { task },
    running,
  } = bench
  const choosePiece = (piece: Piece): void => {
    bench.piece = piece
    if (bench.outcome) bench.check()
  }
  const byTask =
    task === 'printout'
      ? select(say.piece, PIECES, bench.piece, (piece) => words.pieces[piece], choosePiece)
      : html`${task === 'board' ? button(say.click, () => bench.ask()) : button(say.watch, () => bench.watch())}
          ${select(say.size, SIZES, bench.n, String, (n) => bench.resize(n))}`
  return html`<div class="row actions">
    ${button(say.check, () => bench.check(), { kind: 'primary' })}
    ${byTask}
    ${
      task === 'solvers'
        ? select(
            say.runOn,
            ['ours', 'own'] as const,
            bench.runOn,
            (whose) => say.boards[whose],
            (whose) => bench.chooseBoard(whose),
          )
        : nothing
    }
    ${running ? html`<span class="row small running">${leavingButton(say.stop, () => bench.stop())}<span class="muted">${running.call ? say.checking(running.call) : say.running}</span></span>` : nothing}
  </div>`
}
