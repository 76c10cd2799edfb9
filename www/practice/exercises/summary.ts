import { html, type TemplateResult } from 'lit'
import { copy } from '../../save/clipboard.ts'
import { button } from '../../viewer/kit.ts'
import type { Attempt } from './attempt.ts'
import type { Setup, View } from './exercise.ts'

/** "n = 6 · Queens · Check first · Seed 12", which tells a teacher what was asked. */
export function setupLine({ mode, n, piece, strategy, seed }: Setup, { say, words }: View): string {
  const parts = [
    `n = ${n}`,
    mode !== 'diagonal' && words.pieces[piece],
    mode === 'predict' && words.strategy[strategy].name,
    say.settings.seed(seed),
  ]
  return parts.filter(Boolean).join(' · ')
}

function summaryText({ setup, answers, totals }: Attempt, view: View): string {
  const { title, score, summary: say } = view.say
  const withHints = (text: string, hints: number): string =>
    hints > 0 ? `${text}, ${say.hints(hints)}` : text
  return [
    `${title[setup.mode]}: ${say.title}`,
    setupLine(setup, view),
    withHints(score(totals.correct, setup.questions), totals.hints),
    '',
    ...answers.map(({ question, correct, hints }) =>
      withHints(`${question}. ${correct ? say.right : say.wrong}`, hints),
    ),
    '',
    say.about,
  ].join('\n')
}

export interface SummaryActions {
  /** How the last attempt to copy went. */
  copying: 'copied' | 'copyByHand' | null
  onCopy(outcome: 'copied' | 'copyByHand'): void
  onRestart(): void
}

export function summaryView(attempt: Attempt, view: View, actions: SummaryActions): TemplateResult {
  const { score, summary: say } = view.say
  const text = summaryText(attempt, view)
  const onCopy = async (event: Event): Promise<void> => {
    const box = (event.target as Element).closest('.summary')?.querySelector('textarea')
    actions.onCopy(await copy(text, box))
  }
  return html`<div class="summary card stack">
    <div class="reason" tabindex="-1">
      <h2>${say.title}</h2>
      <p class="score">${score(attempt.totals.correct, attempt.setup.questions)}</p>
    </div>
    <textarea class="small" readonly aria-label=${say.title} .value=${text}></textarea>
    <div class="row">
      ${button(say.copy, onCopy, { kind: 'primary' })}
      ${button(say.again, actions.onRestart)}
    </div>
    <p class="small muted" role="status">${actions.copying && say[actions.copying]}</p>
  </div>`
}
