// The tabs that hand over a working viewer.
import { html, nothing, type TemplateResult } from 'lit'
import { button, type Description, segments } from '../../viewer/kit.ts'
import { iframeFor, linkTo, reachOf, scriptsFor, snippetFor, standalonePage } from '../embedding.ts'
import { sourceOf } from '../sources.ts'
import { WAYS } from './choices.ts'
import { copyable, downloadButton, fileName, type ShareContext } from './context.ts'
import { embedOptions } from './embed-options.ts'

export function linkTab(context: ShareContext): TemplateResult {
  const { say } = context
  return offering(
    context,
    html`<p class="muted">${say.link.about}</p>${localWarning(context)}`,
    (description) => copyable(context, say.tab.link, linkTo(description, location.href)),
  )
}

export function embedTab(context: ShareContext): TemplateResult {
  const { say, language, choices, choose } = context
  const { way } = choices
  const name = say.embed.way[way]
  const ways = segments(
    say.embed.ways,
    WAYS,
    way,
    (one) => say.embed.way[one],
    (one) => choose({ way: one }),
  )
  const warning = { tag: scriptsNote, iframe: localWarning, file: () => nothing }[way](context)
  return offering(
    context,
    html`${ways}<p class="muted">${say.embed.about[way]}</p>${warning}`,
    (description) => {
      if (way === 'file') return pageDownload(context, description)
      const text =
        way === 'tag'
          ? snippetFor(description, location.href)
          : iframeFor(description, location.href, language)
      return copyable(context, name, text)
    },
  )
}

/** While the stretch is mistyped the offer keeps its place, so that nothing jumps, but is inert. */
function offering(
  context: ShareContext,
  introduction: TemplateResult,
  offer: (description: Description) => TemplateResult,
): TemplateResult {
  const { description, problems } = context.staged
  return html`${introduction}<div ?inert=${problems.length > 0}>${offer(description)}</div>${embedOptions(context)}`
}

function pageDownload(context: ShareContext, description: Description): TemplateResult {
  const { language } = context
  const { mode, step } = description
  const page = (): string =>
    standalonePage(description, language, (script) => sourceOf(script, language))
  return downloadButton(context, {
    what: 'HTML',
    file: fileName(description, mode === 'explore' ? `step-${step}` : mode, 'html'),
    make: () => new Blob([page()], { type: 'text/html' }),
  })
}

function localWarning({ say, choose }: ShareContext): unknown {
  const reach = reachOf(location.href)
  if (reach === 'anyone') return nothing
  const instead = (): void => choose({ tab: 'embed', way: 'file' })
  return html`<div class="note small"><p>${say.link[reach]}</p>${button(say.link.instead, instead, { kind: 'link' })}</div>`
}

function scriptsNote(context: ShareContext): unknown {
  if (reachOf(location.href) === 'anyone') return nothing
  const scripts = scriptsFor(context.shown)
  const downloads = scripts.map((file) =>
    downloadButton(context, {
      what: file,
      file,
      make: () => new Blob([sourceOf(file, context.language)], { type: 'text/javascript' }),
      look: { kind: 'link' },
    }),
  )
  return html`<div class="note small"><p>${context.say.embed.beside(scripts.join(', '))}</p><div class="row wide">${downloads}</div></div>`
}
