import { css, html, nothing, type TemplateResult } from 'lit'
import { guard } from 'lit/directives/guard.js'
import type { Search } from '../../engine/search.ts'
import { runTask } from '../../engine/tasks/runner.ts'
import { PIECES, type Piece, type Puzzle, STRATEGIES } from '../../engine/types.ts'
import { onScreen } from '../figures/on-screen.ts'
import { svgOf } from '../figures/shape.ts'
import { range } from '../squares.ts'
import { drawGrowth } from './compare-growth.ts'
import type { Panel, View } from './panel.ts'

/** Up to here every strategy is counted in an instant. */
const LARGEST_IN_CHART = 12

/** For each puzzle, the squares that each of `STRATEGIES` tries; null if too many to count. */
type Tries = (bigint | null)[][]

/** The chart is of empty boards, so it outlives each edit of the puzzle. */
const growthByPiece: { [P in Piece]?: Tries | undefined } = {}

/** The length of a bar. A count of 1 has none. */
const decades = (tries: bigint | null | undefined): number => Math.log10(Number(tries || 1))

function table({ description, words }: View, tries: Tries | undefined): TemplateResult {
  const say = words.compare
  const longest = Math.ceil(Math.max(1, ...(tries ?? []).flat().map(decades)))
  const cell = (count: bigint | null | undefined, isChosen: boolean): TemplateResult => {
    const digits = typeof count === 'bigint' && words.number(count).split(/(?<=,)/)
    return html`<td class=${digits ? '' : 'muted'} aria-current=${isChosen || nothing}>
      ${digits ? digits.map((group) => html`${group}<wbr>`) : count === null ? say.tooLarge : say.counting}
      <svg viewBox="0 0 ${longest} 1" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 .5H${decades(count)}" stroke-dasharray="${1 - longest / 150} ${longest / 150}"></path>
      </svg>
    </td>`
  }
  return html`<table>
    <caption class="small muted">${say.caption}</caption>
    <tr><th scope="col">${words.settings.strategy}</th>${PIECES.map((piece) => html`<th scope="col">${words.pieces[piece]}</th>`)}</tr>
    ${STRATEGIES.map(
      (strategy, row) => html`<tr>
      <th scope="row">${words.strategy[strategy].name}</th>
      ${PIECES.map((piece, col) => cell(tries?.[col][row], strategy === description.strategy && piece === description.piece))}
    </tr>`,
    )}
  </table>`
}

function chart({ description, words }: View, growth: Tries): TemplateResult {
  const series = STRATEGIES.map((strategy, at) => ({
    name: words.strategy[strategy].name,
    tries: growth.map((tries) => Number(tries[at])),
    isChosen: strategy === description.strategy,
  }))
  const ends = series.map(
    ({ name, tries }) => `${name} ${words.number(tries[LARGEST_IN_CHART - 1])}`,
  )
  const summary = `n = ${LARGEST_IN_CHART}: ${ends.join('; ')}`
  return html`<figure>
    <figcaption class="small muted">${words.compare.growth(words.pieces[description.piece])}</figcaption>
    ${onScreen(svgOf(drawGrowth(series), { role: 'img', 'aria-label': summary }))}
  </figure>`
}

function countTries(_: Search, signal: AbortSignal, puzzles: Puzzle[]): Promise<Tries> {
  return runTask('tries', { puzzles, strategies: STRATEGIES }, { signal })
}

export const compare: Panel = {
  render(view) {
    const { description, search, cache, words } = view
    const tries = cache.background(
      countTries,
      PIECES.map((piece) => ({ ...search.options, piece })),
    )
    const { piece } = description
    growthByPiece[piece] ??= cache.background(
      countTries,
      range(LARGEST_IN_CHART).map((at) => ({ n: at + 1, piece })),
    )
    const growth = growthByPiece[piece]
    return html`${guard(
      [cache, tries, growth, words],
      () => html`<div class="compare">
      ${table(view, tries)}${growth && chart(view, growth)}
    </div>`,
    )}`
  },
  styles: css`
    .compare { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24em, 100%), 1fr)); align-items: start; gap: 1em 2em; }
    .compare table { width: 100%; table-layout: fixed; border-collapse: collapse; font-variant-numeric: tabular-nums; }
    .compare caption, .compare figcaption { margin-bottom: 0.4em; text-align: left; }
    .compare th, .compare td { padding: 0.25em 0.6em 0.25em 0; font-size: 0.87em; font-weight: 400; text-align: left; vertical-align: top; word-break: keep-all; }
    .tight .compare :is(th, td) { padding-right: 0.4em; font-size: 0.8em; }
    .compare [scope=col] { border-bottom: 1px solid var(--_border); font-weight: 600; }
    .compare [scope=col]:first-child { width: 8em; }
    .compare td svg { display: block; width: 100%; height: 0.5em; margin-top: 0.15em; stroke: var(--_muted); opacity: 0.6; }
    .compare [aria-current] { color: var(--_accent); font-weight: 700; }
    .compare [aria-current] svg { stroke: currentColor; opacity: 1; }
    .compare figure svg { display: block; width: 100%; max-width: 31em; }
  `,
}
