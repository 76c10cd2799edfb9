import { css, html, nothing, type TemplateResult } from 'lit'
import { keeping, programArray } from '../programs/run-state.ts'
import { range } from '../squares.ts'
import type { Panel, View } from './panel.ts'

/** Above this size, digits are set without spaces so that a row still fits. */
const SPACED_UP_TO = 12

function array(view: View): TemplateResult {
  const { description, moment, words, question } = view
  const entries = programArray(view)
  const live = moment.pieces.length + (question || moment.step?.kind === 'reject' ? 1 : 0)
  return html`<div class="stack">
    <p class="small muted">${words.state.array}</p>
    <ol class="array mono">${range(description.n).map(
      (row) =>
        html`<li class=${row >= entries.length ? '' : row < live ? 'live' : 'stale'}><small>${row}</small><span>${entries[row] ?? ''}</span></li>`,
    )}</ol>
    ${keeping(view) === 'array' ? html`<p class="small muted">${words.state.stale}</p>` : nothing}
    ${keeping(view) === 'masks' ? masks(view) : nothing}
  </div>`
}

function masks({ description: { n, piece }, moment, words, question }: View): TemplateResult {
  const row = Math.min(moment.pieces.length, n - 1)
  const names =
    piece === 'queen'
      ? (['columns', 'major', 'minor', 'free'] as const)
      : (['columns', 'free'] as const)
  const line = (name: (typeof names)[number]): string => {
    const mask = moment.memory?.masks[row]?.[name] ?? 0
    const bits = range(n).map((col) => (question ? '?' : (mask >>> col) & 1))
    return `${(name === 'columns' ? 'cols' : name).padEnd(6)}${bits.join(n > SPACED_UP_TO ? '' : ' ')}`
  }
  return html`<p class="small muted">${words.state.masks(row)}</p><pre>${names.map(line).join('\n')}</pre>`
}

function matrix({ description: { n }, pieces, words }: View): TemplateResult {
  const rows = range(n).map(() => Array<number>(n).fill(0))
  for (const [row, col] of pieces) rows[row]?.fill(1, col, col + 1)
  const text = rows
    .map((cells) => (n > SPACED_UP_TO ? cells.join('') : `[${cells.join(', ')}]`))
    .join('\n')
  return html`<div class="stack">
    <p class="small muted">${words.state.matrix}</p>
    <pre class="matrix">${text.split('1').map((between, at) => html`${at > 0 ? html`<b>1</b>` : ''}${between}`)}</pre>
  </div>`
}

export const state: Panel = {
  render: (view) => html`<div class="state">${array(view)}${matrix(view)}</div>`,
  styles: css`
    .state { display: flex; flex-wrap: wrap; gap: 1em 2em; }
    .state > :first-child { flex: 1 1 16em; }
    .state pre { font-size: 0.93em; line-height: 1.3; }
    .matrix { color: var(--_muted); }
    .matrix b { color: var(--_accent); }
    .array { display: flex; flex-wrap: wrap; gap: 0.25em; text-align: center; }
    .array small { display: block; color: var(--_muted); font-size: 0.75em; }
    .array span { display: block; width: 2.4em; height: 2.4em; border: 1px solid var(--_border); border-radius: 0.35em; line-height: 2.3; }
    .array .live span { border-color: var(--_accent); font-weight: 700; }
    .array .stale span { border-style: dashed; border-color: var(--_muted); color: var(--_muted); font-style: italic; }
  `,
}
