// The tabs for places where nothing can run: a picture, an animation, and the board as text.
import { html, nothing, type TemplateResult } from 'lit'
import {
  button,
  checkbox,
  DARK,
  type Format,
  guard,
  LIGHT,
  segments,
  select,
} from '../../viewer/kit.ts'
import { ANIMATION_SPEEDS, animationOf, LONGEST_ANIMATION_STEPS } from '../animation.ts'
import { writeBoard } from '../board-text.ts'
import { accountOf } from '../captions.ts'
import { drawPicture, type Picture, type PictureOptions, SUBJECTS } from '../picture.ts'
import { dataUrlOf, pngOf } from '../raster.ts'
import { copyable, downloadButton, fileName, type ShareContext, type Still } from './context.ts'
import { stretchFields } from './embed-options.ts'

export function pictureTab(context: ShareContext): TemplateResult {
  const { shown, still } = context
  if (!still) return framing(context)
  const file = (extension: string): string => fileName(shown, `step-${shown.step}`, extension)
  const svg = downloadButton(context, {
    what: 'SVG',
    file: file('svg'),
    make: () => new Blob([pictureOf(context, still).svg], { type: 'image/svg+xml' }),
  })
  const png = downloadButton(context, {
    what: 'PNG',
    file: file('png'),
    make: () => pngOf(pictureOf(context, still)),
  })
  return html`${framing(context)}<div class="row">${svg}${png}</div>`
}

export function animationTab(context: ShareContext): TemplateResult {
  const { shown, say, words, choices, choose } = context
  const { description, problems } = context.staged
  const { from, to } = description
  const speed = select(
    words.controls.speed,
    ANIMATION_SPEEDS,
    choices.animationSpeed,
    words.controls.perSecond,
    (animationSpeed) => choose({ animationSpeed }),
  )
  const gif = downloadButton(context, {
    what: 'GIF',
    file: fileName(shown, `steps-${from}-${to ?? 'end'}`, 'gif'),
    make: (task) =>
      animationOf(
        {
          description: { ...description, speed: choices.animationSpeed },
          recording: context.recording,
        },
        optionsOf(context),
        task,
      ),
  })
  return html`${framing(context)}
    <div class="fields">${stretchFields(context)}${speed}</div>
    <div class="row wide"><div ?inert=${problems.length > 0}>${gif}</div><p class="muted small">${say.animation.limit(LONGEST_ANIMATION_STEPS)}</p></div>`
}

export function textTab(context: ShareContext): TemplateResult {
  const { shown, still, say, choices, choose } = context
  const about = html`<p class="muted">${say.text.about}</p>${searchOnly(context)}`
  if (!still) return html`${about}<div>${retry(context)}</div>`
  const written = (format: Format): string | null =>
    writeBoard(shown.n, still.snapshot.pieces, format, shown.piece)
  // Not every format can say every board: a list of columns has room for one piece a row.
  const formats = (Object.keys(say.text.formats) as Format[]).filter(written)
  const format = formats.includes(choices.format) ? choices.format : formats[0]
  const menu = select(
    say.text.format,
    formats,
    format,
    (one) => say.text.formats[one],
    (one) => choose({ format: one }),
  )
  return html`${about}${menu}<div class="grid-text">${copyable(context, say.tab.text, written(format) ?? '')}</div>`
}

function optionsOf({ shown: { theme }, choices, language }: ShareContext): PictureOptions {
  const isDark =
    theme === 'auto' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark'
  const { subject, caption } = choices
  return { subject, caption, language, palette: isDark ? DARK : LIGHT }
}

function pictureOf(context: ShareContext, { snapshot, search }: Still): Picture {
  return drawPicture(snapshot, search, optionsOf(context))
}

/** What to draw, and how it will look. */
function framing(context: ShareContext): TemplateResult {
  const { still, language, say, choices, choose } = context
  const subjects = segments(
    say.picture.subjects,
    SUBJECTS,
    choices.subject,
    (one) => say.picture.subject[one],
    (subject) => choose({ subject }),
  )
  const image = (ready: Still): unknown =>
    guard(
      [ready, choices.subject, choices.caption],
      () =>
        html`<img src=${dataUrlOf(pictureOf(context, ready))} alt=${accountOf(ready.snapshot, language)}>`,
    )
  return html`<div class="row wide">${subjects}${checkbox(say.picture.caption, choices.caption, (caption) => choose({ caption }))}</div>
    ${searchOnly(context)}
    <div class="preview">${still ? image(still) : retry(context)}</div>`
}

function searchOnly({ shown, say }: ShareContext): unknown {
  return shown.mode === 'explore'
    ? nothing
    : html`<p class="note small">${say.picture.searchOnly}</p>`
}

/** For when the way to a far step was cancelled. Any choice sets out again. */
function retry({ busy, say, choose }: ShareContext): unknown {
  return busy ? nothing : button(say.again, () => choose({}))
}
