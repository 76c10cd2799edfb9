// The controls for the panels and the stretch.
import { html, nothing, type TemplateResult } from 'lit'
import { button, checkbox, DEFAULTS, live, PANELS, type PanelName } from '../../viewer/kit.ts'
import type { Desk } from './desk.ts'

const PRESETS: [name: 'board' | 'basic' | 'all', panels: PanelName[]][] = [
  ['board', ['board']],
  ['basic', DEFAULTS.panels],
  ['all', [...PANELS]],
]

export function stretchFields({ say, choices, choose }: Desk): TemplateResult[] {
  return (['from', 'to'] as const).map((end) => {
    const type = (event: Event): void => choose({ [end]: (event.target as HTMLInputElement).value })
    return html`<label class="field"><span>${say.staging[end]}</span><input type="text" inputmode="numeric" autocomplete="off" placeholder=${end === 'to' ? say.staging.end : '0'} .value=${live(choices[end])} @input=${type}></label>`
  })
}

/** An exercise has neither panels nor a stretch. */
export function staging(desk: Desk): unknown {
  const { shown, say, words, choices, choose } = desk
  if (shown.mode !== 'explore') return nothing
  const panel = (name: PanelName): TemplateResult =>
    checkbox(words.panel[name], choices.panels.includes(name), (on) => {
      const others = choices.panels.filter((other) => other !== name)
      // The last panel stays, since a viewer must show something.
      choose({ panels: on || others.length === 0 ? [...others, name] : others })
    })
  const flag = (name: 'stretch' | 'autoplay' | 'loop' | 'clicker'): TemplateResult =>
    checkbox(say.staging[name], choices[name], (on) => choose({ [name]: on }))

  return html`<div class="part" role="group" aria-labelledby="panels">
      <div class="row wide">
        <h3 id="panels">${say.staging.panels}</h3>
        <div class="row wide small">${PRESETS.map(([name, panels]) => button(say.staging.presets[name], () => choose({ panels }), { kind: 'link' }))}</div>
      </div>
      <div class="panels">${PANELS.map(panel)}</div>
    </div>
    <div class="part" role="group" aria-labelledby="playing">
      <h3 id="playing">${say.staging.playing}</h3>
      <div class="row wide">${flag('autoplay')}${flag('loop')}${flag('clicker')}</div>
      ${flag('stretch')}
      ${choices.stretch ? html`<div class="fields">${stretchFields(desk)}</div>` : nothing}
    </div>`
}
