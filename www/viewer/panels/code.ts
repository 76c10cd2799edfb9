import { css, html, nothing, type TemplateResult } from 'lit'
import { ref } from 'lit/directives/ref.js'
import {
  type Cue,
  PROGRAM_LANGUAGES,
  type ProgramLanguage,
  programOf,
} from '../programs/program.ts'
import { callStack, cueOf, keeping, variablesOf } from '../programs/run-state.ts'
import { RECURSIONS } from '../programs/strategies/index.ts'
import { range } from '../squares.ts'
import { segments } from '../widgets.ts'
import type { Panel, View } from './panel.ts'

const MOST_FRAMES = 5
const TOKENS =
  /(\/\/.*|#.*)|\b(function|def|const|let|for|while|if|return|continue|global|in|of|not|or)\b/

function highlighted(text: string): unknown[] {
  // Splitting on two groups gives plain text, a comment and a keyword in turn.
  return text
    .split(TOKENS)
    .map((part, at) =>
      !part || at % 3 === 0 ? part : at % 3 === 1 ? html`<i>${part}</i>` : html`<b>${part}</b>`,
    )
}

/**
 * Shows the lit line, staying as near as it can to the top, where the search is. It scrolls the
 * listing alone; `scrollIntoView` would scroll the host page too.
 */
function reveal(listing: Element | undefined, cue: Cue | null): void {
  queueMicrotask(() => {
    const line = cue === 'start' ? null : listing?.querySelector<HTMLElement>('[aria-current]')
    listing?.scrollTo(0, line ? line.offsetTop + 2.5 * line.offsetHeight - listing.clientHeight : 0)
  })
}

function frames(view: View): TemplateResult {
  const stack = callStack(view)
  if (stack.length === 0) return html`<p>${view.words.code.notRunning}</p>`
  const rows = range(stack.length).reverse()
  const shown = rows.length > MOST_FRAMES ? MOST_FRAMES - 1 : MOST_FRAMES
  const more = keeping(view) === 'masks' ? ', …' : ''
  return html`<ol class="mono" aria-label=${view.words.code.stack}>
    ${rows.slice(0, shown).map((row) => html`<li>search(${row}${more})<span>${stack[row] === null ? '' : ` col = ${stack[row]}`}</span></li>`)}
    ${rows.length > shown ? html`<li>… +${rows.length - shown}</li>` : ''}
  </ol>`
}

const listing = () => ({
  key: '',
  lines: [] as { tokens: unknown[]; cues: Cue[] }[],
  cue: null as Cue | null,
  scroll: (_?: Element): void => {},
})

export const code: Panel = {
  fits: ({ description, moment }) => description.strategy in RECURSIONS && moment.memory !== null,
  render(view) {
    const { session, description, words, language, cache, fast } = view
    const say = words.code
    const chosen = description.program === 'python' ? 'python' : 'javascript'
    const cue = fast ? null : cueOf(view)
    const kept = cache.state(listing)
    const key = `${chosen} ${language}`
    // `ref` calls back only when it is given another function, so scrolling by hand is left alone.
    if (kept.key !== key || kept.cue !== cue) kept.scroll = (element) => reveal(element, cue)
    if (kept.key !== key) {
      const program = programOf(chosen, description, words)
      kept.lines = program.map(({ text, cues }) => ({ cues, tokens: highlighted(text) }))
    }
    const { lines, scroll } = Object.assign(kept, { key, cue })
    return html`<div class="code">
      <div class="listing mono" tabindex="0" role="group" aria-label=${PROGRAM_LANGUAGES[chosen]} ${ref(scroll)}>${lines.map(
        ({ tokens, cues }) =>
          html`<div aria-current=${cue && cues.includes(cue) ? 'step' : nothing}>${tokens}</div>`,
      )}</div>
      <div class="watch small">
        ${segments(
          say.language,
          Object.keys(PROGRAM_LANGUAGES) as ProgramLanguage[],
          chosen,
          (name) => PROGRAM_LANGUAGES[name],
          (program) => session.change({ program }),
        )}
        <div><p class="muted">${say.variables}</p><p class="mono variables">${variablesOf(view).map((variable) => html`<span>${variable}</span> `)}</p></div>
        <div><p class="muted">${say.stack}</p>${frames(view)}</div>
      </div>
    </div>`
  },
  styles: css`
    .code { display: flex; gap: 0.8em; height: 100%; }
    .listing { position: relative; flex: 1; min-width: 0; overflow: auto; font-size: 0.84em; line-height: 1.45; outline-offset: -2px; }
    /* It fades where there is more to scroll to. */
    .listing::after { content: ''; position: sticky; bottom: -1px; display: block; height: 1.4em; background: linear-gradient(transparent, var(--_surface)); }
    .listing > div { min-height: 0.7em; padding-left: calc(6ch + 0.4em); border-left: 3px solid transparent; text-indent: -6ch; white-space: pre-wrap; }
    .listing > [aria-current] { border-color: var(--_accent); background: color-mix(in srgb, var(--_accent) 13%, transparent); }
    .listing b { color: var(--_accent); font-weight: 400; }
    .listing i { color: var(--_muted); font-style: normal; }
    @media (forced-colors: active) { .listing > div:not([aria-current]) { border-color: Canvas; } }
    .watch { display: flex; flex: 0 0 15em; flex-direction: column; gap: 0.4em; min-width: 0; overflow: hidden; }
    .watch .segments { align-self: start; }
    .watch .mono { font-size: 0.92em; }
    .variables { min-height: 4.2em; max-height: 7em; overflow: hidden; }
    .variables span { display: inline-block; margin-right: 0.6em; overflow-wrap: anywhere; }
    .watch li { display: flex; justify-content: space-between; padding: 0 0.4em; border-left: 3px solid var(--_border); }
    .watch li:first-child { border-color: var(--_accent); font-weight: 600; }
    .narrow .code { flex-direction: column; }
    .narrow .listing { flex: 0 0 19em; }
    .narrow .watch { flex: 0 0 13.5em; display: grid; grid-template: auto 1fr / 1fr 1fr; }
    .narrow .watch .segments { grid-column: span 2; justify-self: start; }
  `,
}
