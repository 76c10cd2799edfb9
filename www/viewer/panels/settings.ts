import { css, html, nothing, type TemplateResult } from 'lit'
import { guard } from 'lit/directives/guard.js'
import { strategies } from '../../engine/rules.ts'
import { PIECES, TREE_KINDS } from '../../engine/types.ts'
import {
  COORDINATES,
  type Description,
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

/** A menu for one key of the description. */
function choice<Key extends 'n' | 'piece' | 'strategy' | 'coordinates' | 'tree' | 'theme'>(
  { session, description, words }: View,
  key: Key,
  values: readonly Description[Key][],
  name: (value: Description[Key]) => string,
): TemplateResult {
  return select(
    words.settings[(key === 'n' ? 'size' : key) as Exclude<Key, 'n'> | 'size'],
    values,
    description[key],
    name,
    (value) => session.change({ [key]: value }),
  )
}

function menu(view: View): TemplateResult {
  const { session, description, words } = view
  const say = words.settings
  const { strategy, ask, shade, panels } = description
  // A local search has no tree, and no square to ask about.
  const { hasTree } = view.search
  const titleOf = (name: PanelName): string =>
    name === 'tree' && !hasTree ? words.searches.curve.title : words.panel[name]
  const show = (name: PanelName, shown: boolean): void =>
    session.change({ panels: shown ? [...panels, name] : panels.filter((other) => other !== name) })
  const present = (): void => session.choose({ presenting: true, menu: null })
  return html`<div class="menu card stack ${session.local.menu?.side}">
    <p class="small muted">${words.strategy[strategy].name}: ${words.strategy[strategy].about}</p>
    ${choice(view, 'piece', PIECES, (name) => words.pieces[name])}
    ${choice(view, 'coordinates', COORDINATES, (name) => say.counting[name])}
    ${hasTree ? choice(view, 'tree', TREE_KINDS, (name) => say.trees[name]) : nothing}
    ${choice(view, 'theme', THEMES, (name) => say.themes[name])}
    <div class="field"><span>${say.tool}</span>${segments(
      say.tool,
      ['place', 'block', 'inspect'],
      session.local.tool,
      (name) => say.tools[name],
      (tool) => session.choose({ tool }),
    )}</div>
    <div class="choices">
      ${hasTree ? checkbox(say.ask, ask, (ask) => session.change({ ask })) : nothing}
      ${checkbox(say.shade, shade, (shade) => session.change({ shade }))}
    </div>
    <div class="choices panels" role="group" aria-label=${say.panels}>
      ${OPTIONAL_PANELS.filter(view.fits).map((name) => checkbox(titleOf(name), panels.includes(name), (shown) => show(name, shown)))}
    </div>
    ${button(words.action.present, present, { icon: 'present' })}
  </div>`
}

export const settings: Panel = {
  render(view) {
    const { session, description, words } = view
    const { n, strategy } = description
    const isOpen = session.local.menu !== null
    // It opens on the side that has more room, and scrolls within that room.
    const toggle = ({ currentTarget }: Event): void => {
      const opener = currentTarget as HTMLElement
      const { top, bottom, height } = opener.getBoundingClientRect()
      const [above, below] = [top, innerHeight - bottom].map(
        (room) => (room * opener.offsetHeight) / height,
      )
      opener.parentElement?.style.setProperty('--_room', `${Math.max(above, below) - 14}px`)
      session.choose({ menu: isOpen ? null : { side: above > below ? 'above' : 'under' } })
    }
    const names = (): Description['strategy'][] => strategies().map(({ name }) => name)
    return html`<div class="settings" part="settings">
      ${guard([n, words], () => choice(view, 'n', SIZES, (n) => `${n} × ${n}`))}
      ${guard([strategy, words], () => choice(view, 'strategy', names(), (name) => words.strategy[name].name))}
      <button type="button" class="opener" part="button" aria-expanded=${isOpen} @click=${toggle}>${words.panel.settings}</button>
      ${isOpen ? menu(view) : nothing}
    </div>`
  },
  styles: css`
    .settings { position: relative; display: flex; align-items: center; gap: 0.4em 0.8em; }
    .settings > .field, .settings select { min-width: 0; }
    .settings > .field:first-child, .opener { flex: none; }
    .opener { margin-left: auto; }
    .opener[aria-expanded=true] { border-color: var(--_accent); }
    .menu { position: absolute; z-index: 2; top: calc(100% + 0.4em); right: 0; width: min(25em, 100%); max-height: var(--_room); overflow: auto; box-shadow: 0 8px 28px #0003; }
    .menu.above { top: auto; bottom: calc(100% + 0.4em); }
    .menu > * { flex: none; }
    .menu .field { justify-content: space-between; flex-wrap: wrap; }
    .menu select { width: 60%; }
    .choices { display: flex; flex-wrap: wrap; gap: 0.1em 1em; padding-top: 0.5em; border-top: 1px solid var(--_border); }
    .choices.panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(6.2em, 1fr)); }
    .tight .settings { gap: 0.4em; }
    .tight .settings > .field > span { display: none; }
    .tight .settings > * > select, .tight .opener { padding: 0 0.3em; }
  `,
}
