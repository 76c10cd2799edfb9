import { css, html, type TemplateResult } from 'lit'
import { onScreen } from '../figures/on-screen.ts'
import { THEMED } from '../figures/palette.ts'
import { shape, svgOf } from '../figures/shape.ts'
import { drawTree } from '../figures/tree.ts'
import { type Look, nodeShapes } from '../figures/tree-node.ts'
import { moveFocus } from '../roving-focus.ts'
import type { Panel } from './panel.ts'

function key(look: Look, text: string): TemplateResult {
  const sample = shape(
    'svg',
    { viewBox: '-13 -13 26 26', 'aria-hidden': 'true' },
    nodeShapes(look, '', THEMED),
  )
  return html`<li>${onScreen(sample)}${text}</li>`
}

export const tree: Panel = {
  fits: ({ search }) => search.hasTree,
  render(view) {
    const { session, search, words, language, narrow } = view
    const figure = drawTree(view, search, {
      palette: THEMED,
      words,
      language,
      interactive: true,
      compact: narrow,
    })
    const go = (event: Event): void => {
      const path = (event.target as Element).closest('[data-path]')?.getAttribute('data-path')
      if (path === '') session.reset()
      if (path) void session.go({ node: path.split(',').map(Number) })
    }
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' && event.key !== ' ') return void moveFocus(event, '[data-path]')
      event.preventDefault()
      go(event)
    }
    const { fate, open, name } = words.tree
    return html`<div class="tree">
      <div class="drawing" @click=${go} @keydown=${onKey}>${onScreen(svgOf(figure, { role: 'group', 'aria-label': name }))}</div>
      <ul class="row muted">
        ${key('open', open)}${key('rejected', fate.rejected)}${key('dead-end', fate['dead-end'])}${key('solution', fate.solution)}
      </ul>
    </div>`
  },
  styles: css`
    .tree { display: flex; flex-direction: column; gap: 0.3em; height: 100%; }
    .drawing { flex: 1; min-height: 0; user-select: none; -webkit-user-select: none; }
    .drawing svg { display: block; width: 100%; height: 100%; max-height: 26em; }
    .drawing [role=button] { cursor: pointer; outline-offset: 0; }
    .tree ul { justify-content: center; gap: 0 1.1em; font-size: 0.8em; }
    .tree li { display: flex; align-items: center; gap: 0.3em; }
    .tree li svg { width: 1.2em; }
  `,
}
