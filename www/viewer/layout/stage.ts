// Arranges the panels.
import { html, nothing, type TemplateResult } from 'lit'
import { keyed } from 'lit/directives/keyed.js'
import { live } from 'lit/directives/live.js'
import { PANELS, type PanelName } from '../description/description.ts'
import { PANEL_TABLE, type Region } from '../panels/index.ts'
import type { Unarranged, View } from '../panels/panel.ts'
import { moveFocus } from '../roving-focus.ts'
import { button } from '../widgets.ts'
import { inTurns } from './in-turns.ts'

/** What a room needs to see. */
const PRESENTED: PanelName[] = ['board', 'reason', 'controls', 'tree', 'code', 'state', 'conflicts']

/** A place for one side panel at a time. */
interface Slot {
  tabs: PanelName[]
  front: PanelName
}

const fitsOf =
  (view: Unarranged): View['fits'] =>
  (name) =>
    PANEL_TABLE[name][1].fits?.(view) ?? true

/** Some panels one after the other, for a mode to lay out. */
export function drawPanels(partial: Unarranged, names: PanelName[]): TemplateResult[] {
  const view = {
    ...partial,
    fits: fitsOf(partial),
    shows: (name: PanelName) => names.includes(name),
  }
  return names.filter(view.fits).map((name) => PANEL_TABLE[name][1].render(view))
}

/** With room for two slots, the first panel has one to itself. In each, the one listed first is in front. */
function slotsOf(side: PanelName[], listed: PanelName[], hasRoom: boolean): Slot[] {
  const groups = hasRoom ? [side.slice(0, 1), side.slice(1)] : [side]
  return groups
    .filter((tabs) => tabs.length > 0)
    .map((tabs) => ({ tabs, front: listed.find((name) => tabs.includes(name)) ?? tabs[0] }))
}

export function stage(partial: Unarranged): TemplateResult {
  const { session, description, narrow, words } = partial
  const { presenting } = session.local
  const wanted = presenting ? (session.local.presented ?? PRESENTED) : description.panels
  const fits = fitsOf(partial)
  const listed = wanted.filter(fits)
  if (listed.length === 0) {
    const problem = words.problem.noPanel(
      words.strategy[description.strategy].name,
      wanted.join(', '),
    )
    return html`<p class="problem" part="problem" role="alert">${problem}</p>`
  }
  const at = (region: Region): PanelName[] =>
    PANELS.filter((name) => listed.includes(name) && PANEL_TABLE[name][0] === region)
  const slots = slotsOf(at('side'), listed, !narrow)
  const shows = (name: PanelName): boolean =>
    listed.includes(name) &&
    (!at('side').includes(name) || slots.some(({ front }) => front === name))
  const view: View = { ...partial, fits, shows }
  const draw = (name: PanelName): unknown => {
    const render = (): TemplateResult => PANEL_TABLE[name][1].render(view)
    const isText = name === 'controls' || name === 'timeline' || name === 'settings'
    return isText ? inTurns(view, name, render) : render()
  }

  const [main, aboveSide, underSide] = [at('main'), at('above-side'), at('under-side')]
  const side = narrow
    ? [aboveSide.map(draw), underSide.map(draw), slots.map((slot) => tabs(view, slot, wanted))]
    : [aboveSide.map(draw), slots.map((slot) => tabs(view, slot, wanted)), underSide.map(draw)]
  const [board, beside] = [
    main.filter((name) => name === 'board'),
    main.filter((name) => name !== 'board'),
  ]
  const leave = button(words.action.stopPresenting, () => session.choose({ presenting: false }), {
    kind: 'quiet',
  })
  const classes = [
    main.length > 0 && slots.length > 0 && !narrow && 'beside',
    board.length > 0 && beside.length > 0 && 'paired',
  ]
  return html`<div class="stage ${classes.filter(Boolean).join(' ')}">
      <div class="main" ?hidden=${main.length === 0}>
        ${session.site && !presenting && board.length > 0 ? intro(view) : nothing}
        ${board.map((name) => html`<div class="board-room">${draw(name)}</div>`)}
        <div class="under-board">${beside.map(draw)}</div>
      </div>
      <div class="side" ?hidden=${side.flat().length === 0}>${side}</div>
      ${presenting ? html`<div class="leave">${leave}</div>` : nothing}
    </div>
    <div class="below" ?hidden=${at('below').length === 0}>${at('below').map((name) => drawer(view, name))}</div>`
}

/** What the puzzle is. The page puts its link to the lesson in the slot. */
function intro({ description: { n, piece }, words }: View): TemplateResult {
  return html`<p class="intro"><b>${words.reason.rule[piece](n)}</b> <slot name="intro"></slot></p>`
}

function tabs(view: View, { tabs, front }: Slot, listed: PanelName[]): TemplateResult {
  const { session, words } = view
  const select = (name: PanelName): void => {
    const panels = listed.map((other) => (other === front ? name : other === name ? front : other))
    if (session.local.presenting) session.choose({ presented: panels })
    else session.change({ panels })
    session.choose({ pointed: null })
  }
  const title = (name: PanelName): string => PANEL_TABLE[name][1].title?.(view) ?? words.panel[name]
  const render = (): TemplateResult => PANEL_TABLE[front][1].render(view)
  const content = front === 'tree' ? render() : inTurns(view, 'tabs', render)
  if (tabs.length === 1) {
    return html`<div class="slot card alone" part="panel ${front}" role="group" aria-label=${title(front)}>
      <p class="title">${title(front)}</p>
      ${keyed(front, html`<div class="content" tabindex=${front === 'tree' ? nothing : 0}>${content}</div>`)}
    </div>`
  }
  const tab = (name: PanelName): TemplateResult =>
    html`<button type="button" role="tab" id="tab-${name}" aria-controls="tab-panel" aria-selected=${name === front}
      tabindex=${name === front ? 0 : -1} @click=${() => select(name)}>${title(name)}</button>`
  return html`<div class="slot card" part="panel ${front}">
    <div role="tablist" @keydown=${(event: KeyboardEvent) => moveFocus(event, '[role=tab]')?.click()}>${tabs.map(tab)}</div>
    ${keyed(front, html`<div class="content" role="tabpanel" id="tab-panel" aria-labelledby="tab-${front}" tabindex="0">${content}</div>`)}
  </div>`
}

/** A panel that gives answers away. On the page it starts closed, unless the link names it. */
function drawer(view: View, name: PanelName): TemplateResult {
  const { session, words } = view
  const isOpen = session.local.opened[name] ?? session.site?.opened.includes(name) ?? true
  const toggle = (event: Event): void => {
    event.preventDefault()
    session.choose({ opened: { ...session.local.opened, [name]: !isOpen } })
  }
  return html`<details class="card" part="panel ${name}" aria-label=${words.panel[name]} .open=${live(isOpen)}>
    <summary class="title" @click=${toggle}>${words.panel[name]}</summary>
    ${isOpen ? html`<div class="stack">${inTurns(view, 'below', () => PANEL_TABLE[name][1].render(view))}</div>` : nothing}
  </details>`
}
