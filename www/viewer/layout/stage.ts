// Arranges the panels.
import { html, nothing, type TemplateResult } from 'lit'
import { keyed } from 'lit/directives/keyed.js'
import type { PanelName } from '../description/description.ts'
import { PANEL_TABLE } from '../panels/index.ts'
import type { View } from '../panels/panel.ts'
import { moveFocus } from '../roving-focus.ts'
import { button } from '../widgets.ts'
import { broughtForward, panelsAt, type Slot, slotsOf } from './slots.ts'

/** What a room needs to see. */
const PRESENTED: PanelName[] = ['board', 'reason', 'controls', 'code', 'tree', 'state', 'conflicts']

/** Some panels one after the other, for a mode to lay out. Those that do not fit the run are left out. */
export function drawPanels(partial: Omit<View, 'shows'>, names: PanelName[]): TemplateResult[] {
  const view = { ...partial, shows: (name: PanelName) => names.includes(name) }
  const panels = names.map((name) => PANEL_TABLE[name][1])
  return panels.filter((panel) => panel.fits?.(view) ?? true).map((panel) => panel.render(view))
}

export function stage(partial: Omit<View, 'shows'>): TemplateResult {
  const { session, description, narrow, words } = partial
  const { presenting } = session.local
  const wanted = presenting ? (session.local.presented ?? PRESENTED) : description.panels
  const listed = wanted.filter((name) => PANEL_TABLE[name][1].fits?.(partial) ?? true)
  const slots = slotsOf(listed, narrow || presenting ? 1 : 2)
  const shows = (name: PanelName): boolean =>
    listed.includes(name) &&
    (PANEL_TABLE[name][0] !== 'side' || slots.some(({ front }) => front === name))
  const view: View = { ...partial, shows }
  const draw = (name: PanelName): TemplateResult => PANEL_TABLE[name][1].render(view)

  const select = (slot: Slot, name: PanelName): void => {
    const panels = broughtForward(wanted, slot, name)
    if (presenting) session.choose({ presented: panels })
    else session.change({ panels })
    session.choose({ pointed: null })
  }
  const tabs = (
    slot: Slot,
    at: number,
  ): TemplateResult => html`<div class="slot card" part="panel ${slot.front}">
    <div role="tablist" @keydown=${(event: KeyboardEvent) => moveFocus(event, '[role=tab]')?.click()}>${slot.tabs.map(
      (
        name,
      ) => html`<button type="button" role="tab" id="tab-${name}" aria-controls="slot-${at}" aria-selected=${name === slot.front}
        tabindex=${name === slot.front ? 0 : -1} @click=${() => select(slot, name)}>${PANEL_TABLE[name][1].title?.(view) ?? words.panel[name]}</button>`,
    )}</div>
    ${keyed(slot.front, html`<div role="tabpanel" id="slot-${at}" aria-labelledby="tab-${slot.front}" tabindex="0">${draw(slot.front)}</div>`)}
  </div>`
  const card = (
    name: PanelName,
  ): TemplateResult => html`<div class="card stack" part="panel ${name}" role="group" aria-label=${words.panel[name]} tabindex="-1">
    <p class="title">${words.panel[name]}</p>${draw(name)}
  </div>`

  const main = panelsAt('main', listed)
  const aboveSide = panelsAt('above-side', listed)
  const underSide = panelsAt('under-side', listed)
  const below = panelsAt('below', listed)
  return html`<div class="stage ${main.length > 0 && slots.length > 0 && !narrow ? 'beside' : ''}">
    <div class="main" ?hidden=${main.length === 0}>${main.map(draw)}</div>
    <div class="side" ?hidden=${slots.length + aboveSide.length + underSide.length === 0}>${aboveSide.map(draw)}${slots.map(tabs)}${underSide.map(draw)}</div>
    <div class="below" ?hidden=${below.length === 0}>${below.map(card)}</div>
    ${presenting ? html`<div class="leave">${button(words.action.stopPresenting, () => session.choose({ presenting: false }), { kind: 'quiet' })}</div>` : nothing}
  </div>`
}
