// The outlets that hand over a working viewer.
import { html, nothing, type TemplateResult } from 'lit'
import { button, type Description, segments } from '../../viewer/kit.ts'
import { iframeFor, linkTo, reachOf, scriptsFor, snippetFor, standalonePage } from '../embedding.ts'
import { sourceOf } from '../sources.ts'
import { WAYS } from './choices.ts'
import { copyable, type Desk, downloadButton, fileName } from './desk.ts'
import { staging } from './staging.ts'

export function linkOutlet(desk: Desk): TemplateResult {
  const { say } = desk
  return offering(
    desk,
    html`<p class="muted">${say.link.about}</p>${localWarning(desk)}`,
    (description) => copyable(desk, say.outlet.link, linkTo(description, location.href)),
  )
}

export function embedOutlet(desk: Desk): TemplateResult {
  const { say, language, choices, choose } = desk
  const { way } = choices
  const name = say.embed.way[way]
  const ways = segments(
    say.embed.ways,
    WAYS,
    way,
    (one) => say.embed.way[one],
    (one) => choose({ way: one }),
  )
  const warning = { tag: scriptsNote, iframe: localWarning, file: () => nothing }[way](desk)
  return offering(
    desk,
    html`${ways}<p class="muted">${say.embed.about[way]}</p>${warning}`,
    (description) => {
      if (way === 'file') return pageDownload(desk, description)
      const text =
        way === 'tag'
          ? snippetFor(description, location.href)
          : iframeFor(description, location.href, language)
      return copyable(desk, name, text)
    },
  )
}

/** While the stretch is mistyped the offer keeps its place, so that nothing jumps, but is inert. */
function offering(
  desk: Desk,
  introduction: TemplateResult,
  offer: (description: Description) => TemplateResult,
): TemplateResult {
  const { description, problems } = desk.staged
  return html`${introduction}<div ?inert=${problems.length > 0}>${offer(description)}</div>${staging(desk)}`
}

function pageDownload(desk: Desk, description: Description): TemplateResult {
  const { language } = desk
  const { mode, step } = description
  const page = (): string =>
    standalonePage(description, language, (script) => sourceOf(script, language))
  return downloadButton(desk, {
    what: 'HTML',
    file: fileName(description, mode === 'explore' ? `step-${step}` : mode, 'html'),
    make: () => new Blob([page()], { type: 'text/html' }),
  })
}

function localWarning({ say, choose }: Desk): unknown {
  const reach = reachOf(location.href)
  if (reach === 'anyone') return nothing
  const instead = (): void => choose({ outlet: 'embed', way: 'file' })
  return html`<div class="note small"><p>${say.link[reach]}</p>${button(say.link.instead, instead, { kind: 'link' })}</div>`
}

function scriptsNote(desk: Desk): unknown {
  if (reachOf(location.href) === 'anyone') return nothing
  const scripts = scriptsFor(desk.shown)
  const downloads = scripts.map((file) =>
    downloadButton(desk, {
      what: file,
      file,
      make: () => new Blob([sourceOf(file, desk.language)], { type: 'text/javascript' }),
      look: { kind: 'link' },
    }),
  )
  return html`<div class="note small"><p>${desk.say.embed.beside(scripts.join(', '))}</p><div class="row wide">${downloads}</div></div>`
}
