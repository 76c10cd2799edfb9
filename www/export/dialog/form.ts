// The dialog's controls for each purpose: the main choices, what to take away, and the details.
import { html, nothing, type TemplateResult } from 'lit'
import { downloadsAreRefused } from '../../save/download.ts'
import { button, checkbox, live, segments, select, WORDS } from '../../viewer/kit.ts'
import { reachOf } from '../embedding.ts'
import type { ShareWords } from '../wording.ts'
import type { Offer } from './offer.ts'
import type { Offered, OnScreen, Setup } from './setup.ts'
import { isEmpty, type Stretch, stepsBefore } from './stretch.ts'

export interface ShareContext extends OnScreen {
  say: ShareWords
  setup: Setup
  offered: Offered
  stretch: Stretch
  /** The latest for this purpose. It stays in place, inert, while `isStale`. */
  offer: Offer | null
  isStale: boolean
  choose(wishes: Partial<Setup>): void
  type(stretch: Partial<Stretch>): void
  copy(text: string): void
  download(file: File): void
}

export function form(context: ShareContext): TemplateResult {
  const { say, setup, offer, isStale } = context
  const [main, details] = controlsOf(context).map((controls) => controls.filter(Boolean))
  return html`<p class="muted">${about(context)}</p>
    ${main}
    ${note(context)}
    <div class="stack" ?inert=${isStale}>${offer && takeAway(offer, context)}</div>
    <details ?hidden=${details.length === 0}>
      <summary>${say.details[setup.purpose]}</summary>
      <div class="stack">${details}</div>
    </details>`
}

function about({ say: { about }, setup, shown, stretch }: ShareContext): string {
  const { purpose, way, format, tree } = setup
  if (purpose === 'picture') return about[tree === 'screen' ? format : 'paper']
  if (purpose !== 'link') return about[purpose === 'figure' ? way : purpose]
  if (shown.mode === 'explore') return isEmpty(stretch) ? about.link : about.stretchLink
  return shown.mode === 'code' ? about.codeLink : about.exerciseLink
}

/** Those in sight and those folded away. A choice of one is no choice, and has no control. */
function controlsOf(context: ShareContext): [main: unknown[], details: unknown[]] {
  const { say, setup, offered, shown, language, choose } = context
  const { purpose, format } = setup
  const control = <Name extends keyof ShareWords['choices']>(
    kind: typeof segments,
    name: Name,
  ): unknown => {
    const { label, values } = say.choices[name]
    const text = (value: string): string => Reflect.get(values, value)
    const pick = (value: string): void => choose({ [name]: value })
    return offered[name].length > 1 && kind<string>(label, offered[name], setup[name], text, pick)
  }
  const tick = (name: 'homework' | 'caption'): unknown =>
    offered[name].length > 1 && checkbox(say[name], setup[name], (on) => choose({ [name]: on }))

  if (purpose === 'picture' && format === 'text') {
    return [[control(segments, 'format'), control(select, 'notation')], []]
  }
  if (purpose === 'picture') {
    const { controls } = WORDS[language]
    const main = [
      control(segments, 'format'),
      control(segments, 'subject'),
      control(select, 'tree'),
    ]
    const look = setup.tree === 'screen' ? [control(select, 'theme'), tick('caption')] : []
    if (format !== 'gif') return [main, look]
    const speed = select(controls.speed, offered.speed, setup.speed, controls.perSecond, (speed) =>
      choose({ speed }),
    )
    return [
      [...main, stretchFields(context)],
      [speed, ...look],
    ]
  }

  const way = purpose === 'figure' && control(segments, 'way')
  const theme = purpose === 'figure' && control(select, 'theme')
  if (shown.mode !== 'explore') return [[way, shown.mode !== 'code' && tick('homework')], [theme]]
  if (purpose === 'link') return [[], [stretchFields(context)]]
  return [
    [way, control(select, 'layout')],
    [control(select, 'play'), stretchFields(context), theme],
  ]
}

function stretchFields({ say, setup, run, stretch, type }: ShareContext): TemplateResult {
  const isGif = setup.purpose === 'picture'
  const blank =
    isGif && run && isEmpty(stretch)
      ? stepsBefore(run.description)
      : { from: 0, to: say.stretch.end }
  const field = (end: keyof Stretch): TemplateResult =>
    html`<label class="field"><span>${say.stretch[end]}</span><input type="text" inputmode="numeric" autocomplete="off" placeholder=${blank[end]} .value=${live(stretch[end])} @input=${(event: Event) => type({ [end]: (event.target as HTMLInputElement).value })}></label>`
  return html`<div class="stretch">${field('from')}${field('to')}</div>`
}

/** What the teacher should know before handing this out. */
function note({ say, setup, shown, choose }: ShareContext): unknown {
  const { purpose, homework } = setup
  if (purpose === 'picture') return nothing
  const reach = reachOf(location.href)
  const isExercise = shown.mode !== 'explore' && shown.mode !== 'code'
  const isOurPage = purpose === 'link' || (purpose === 'figure' && setup.way === 'iframe')
  const instead = button(say.note.instead, () => choose({ purpose: 'file' }), { kind: 'link' })
  const notes = [
    purpose === 'link' && reach !== 'anyone' && html`${say.note[reach]} ${instead}`,
    shown.mode === 'code' && say.note.noCode,
    isExercise && homework && say.note.homework,
    isExercise && !isOurPage && say.note.notKept,
  ]
  return notes.filter(Boolean).map((text) => html`<p class="note small">${text}</p>`)
}

function takeAway(
  { text, file, scripts = [], preview }: Offer,
  context: ShareContext,
): TemplateResult {
  const { say, setup, copy, download } = context
  const isRefused = downloadsAreRefused()
  const saver = (one: File, what: string, kind: 'primary' | 'link'): TemplateResult =>
    isRefused
      ? button(say.tryDownload(what), () => download(one), { kind: 'link' })
      : button(say.download(what), () => download(one), { kind })
  const names = scripts.map(({ name }) => name).join(', ')
  return html`
    ${text && !('text' in preview) ? html`<textarea class="mono small" readonly spellcheck="false" aria-label=${say.purpose[setup.purpose]} .value=${text}></textarea>` : nothing}
    ${text ? button(say.copy, () => copy(text), { kind: 'primary' }) : nothing}
    ${names ? html`<p class="note small">${say.note.beside(names)} ${scripts.map((one) => saver(one, one.name, 'link'))}</p>` : nothing}
    ${isRefused && (file || names) ? html`<p class="note small">${say.note.sandbox}</p>` : nothing}
    ${file ? saver(file, setup.purpose === 'file' ? 'HTML' : setup.format.toUpperCase(), 'primary') : nothing}`
}
