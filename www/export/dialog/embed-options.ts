// The controls for the panels and the stretch.
import { html, nothing, type TemplateResult } from 'lit'
import { button, checkbox, DEFAULTS, live, PANELS, type PanelName } from '../../viewer/kit.ts'
import type { ShareContext } from './context.ts'

const PRESETS: [name: 'board' | 'basic' | 'all', panels: PanelName[]][] = [
  ['board', ['board']],
  ['basic', DEFAULTS.panels],
  ['all', [...PANELS]],
]

export function stretchFields({ say, choices, choose }: ShareContext): TemplateResult[] {
  return (['from', 'to'] as const).map((end) => {
    const type = (event: Event): void => choose({ [end]: (event.target as HTMLInputElement).value })
    return html`<label class="field"><span>${say.embedOptions[end]}</span><input type="text" inputmode="numeric" autocomplete="off" placeholder=${end === 'to' ? say.embedOptions.end : '0'} .value=${live(choices[end])} @input=${type}></label>`
  })
}

/** An exercise has neither panels nor a stretch. */
export function embedOptions(context: ShareContext): unknown {
  const { shown, say, words, choices, choose } = context
  if (shown.mode !== 'explore') return nothing
  const panel = (name: PanelName): TemplateResult =>
    checkbox(words.panel[name], choices.panels.includes(name), (on) => {
      const others = choices.panels.filter((other) => other !== name)
      // The last panel stays, since a viewer must show something.
      choose({ panels: on || others.length === 0 ? [...others, name] : others })
    })
  const flag = (name: 'stretch' | 'autoplay' | 'loop' | 'clicker'): TemplateResult =>
    checkbox(say.embedOptions[name], choices[name], (on) => choose({ [name]: on }))

  return html`<div class="part" role="group" aria-labelledby="panels">
      <div class="row wide">
        <h3 id="panels">${say.embedOptions.panels}</h3>
        <div class="row wide small">${PRESETS.map(([name, panels]) => button(say.embedOptions.presets[name], () => choose({ panels }), { kind: 'link' }))}</div>
      </div>
      <div class="panels">${PANELS.map(panel)}</div>
    </div>
    <div class="part" role="group" aria-labelledby="playing">
      <h3 id="playing">${say.embedOptions.playing}</h3>
      <div class="row wide">${flag('autoplay')}${flag('loop')}${flag('clicker')}</div>
      ${flag('stretch')}
      ${choices.stretch ? html`<div class="fields">${stretchFields(context)}</div>` : nothing}
    </div>`
}
