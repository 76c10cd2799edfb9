import { css, html, type TemplateResult } from 'lit'
import { guard } from 'lit/directives/guard.js'
import { strategies } from '../../engine/rules.ts'
import { PIECES } from '../../engine/types.ts'
import {
  COORDINATES,
  MAX_SIZE,
  PANELS,
  type PanelName,
  THEMES,
} from '../description/description.ts'
import { range } from '../squares.ts'
import { button, checkbox, segments, select } from '../widgets.ts'
import type { Panel, View } from './panel.ts'

const SIZES = range(MAX_SIZE).map((below) => below + 1)
/** Without the others there would be no way back. */
const OPTIONAL_PANELS = PANELS.filter((name) => !['board', 'controls', 'settings'].includes(name))

function menu({ session, description, words }: View): TemplateResult {
  const say = words.settings
  const { strategy, coordinates, theme, ask, shade, panels } = description
  const show = (name: PanelName, shown: boolean): void =>
    session.change({ panels: shown ? [...panels, name] : panels.filter((other) => other !== name) })
  return html`<div class="menu card stack">
    ${select(
      say.strategy,
      strategies().map(({ name }) => name),
      strategy,
      (name) => words.strategy[name].name,
      (strategy) => session.change({ strategy }),
    )}
    <p class="small muted">${words.strategy[strategy].about}</p>
    ${select(
      say.coordinates,
      COORDINATES,
      coordinates,
      (name) => say.counting[name],
      (coordinates) => session.change({ coordinates }),
    )}
    ${select(
      say.theme,
      THEMES,
      theme,
      (name) => say.themes[name],
      (theme) => session.change({ theme }),
    )}
    <div class="field"><span>${say.tool}</span>${segments(
      say.tool,
      ['place', 'block', 'inspect'],
      session.local.tool,
      (name) => say.tools[name],
      (tool) => session.choose({ tool }),
    )}</div>
    <div class="choices">
      ${checkbox(say.ask, ask, (ask) => session.change({ ask }))}
      ${checkbox(say.shade, shade, (shade) => session.change({ shade }))}
    </div>
    <div class="choices panels" role="group" aria-label=${say.panels}>
      ${OPTIONAL_PANELS.map((name) => checkbox(words.panel[name], panels.includes(name), (shown) => show(name, shown)))}
    </div>
  </div>`
}

export const settings: Panel = {
  render(view) {
    const { session, description, words } = view
    const say = words.settings
    const { n, piece } = description
    return html`<div class="settings row" part="settings">
      ${guard([n, words], () =>
        select(
          say.size,
          SIZES,
          n,
          (n) => `${n} × ${n}`,
          (n) => session.change({ n }),
        ),
      )}
      ${select(
        say.piece,
        PIECES,
        piece,
        (name) => words.pieces[name],
        (piece) => session.change({ piece }),
      )}
      ${button(words.action.present, () => session.choose({ presenting: true }), { icon: 'present', kind: 'quiet' })}
      <details><summary>${words.panel.settings}</summary>${menu(view)}</details>
    </div>`
  },
  styles: css`
    .settings { position: relative; gap: 0.5em 0.8em; }
    .settings > button { margin-left: auto; }
    .settings summary::-webkit-details-marker { display: none; }
    .settings [open] summary { border-color: var(--_accent); }
    .menu { position: absolute; z-index: 2; top: calc(100% + 0.4em); right: 0; width: min(25em, 100%); box-shadow: 0 8px 28px #0003; }
    .menu .field { justify-content: space-between; flex-wrap: wrap; }
    .menu select { width: 60%; }
    .choices { display: flex; flex-wrap: wrap; gap: 0.1em 1em; padding-top: 0.5em; border-top: 1px solid var(--_border); }
    .choices.panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(6.2em, 1fr)); }
    .tight .settings { gap: 0.4em; }
    .tight .settings > .field > span, .tight .settings > button { display: none; }
    .tight .settings details { margin-left: auto; }
  `,
}
