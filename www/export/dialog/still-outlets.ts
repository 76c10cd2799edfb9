// The outlets for places where nothing can run: a picture, a film, and the board as text.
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
import { writeBoard } from '../board-text.ts'
import { accountOf } from '../captions.ts'
import { FILM_SPEEDS, filmOf, LONGEST_FILM_STEPS } from '../film.ts'
import { drawPicture, type Picture, type PictureOptions, SUBJECTS } from '../picture.ts'
import { dataUrlOf, pngOf } from '../raster.ts'
import { copyable, type Desk, downloadButton, fileName, type Still } from './desk.ts'
import { stretchFields } from './staging.ts'

export function pictureOutlet(desk: Desk): TemplateResult {
  const { shown, still } = desk
  if (!still) return framing(desk)
  const file = (extension: string): string => fileName(shown, `step-${shown.step}`, extension)
  const svg = downloadButton(desk, {
    what: 'SVG',
    file: file('svg'),
    make: () => new Blob([pictureOf(desk, still).svg], { type: 'image/svg+xml' }),
  })
  const png = downloadButton(desk, {
    what: 'PNG',
    file: file('png'),
    make: () => pngOf(pictureOf(desk, still)),
  })
  return html`${framing(desk)}<div class="row">${svg}${png}</div>`
}

export function filmOutlet(desk: Desk): TemplateResult {
  const { shown, say, words, choices, choose } = desk
  const { description, problems } = desk.staged
  const { from, to } = description
  const speed = select(
    words.controls.speed,
    FILM_SPEEDS,
    choices.filmSpeed,
    words.controls.perSecond,
    (filmSpeed) => choose({ filmSpeed }),
  )
  const gif = downloadButton(desk, {
    what: 'GIF',
    file: fileName(shown, `steps-${from}-${to ?? 'end'}`, 'gif'),
    make: (watch) => filmOf({ ...description, speed: choices.filmSpeed }, optionsOf(desk), watch),
  })
  return html`${framing(desk)}
    <div class="fields">${stretchFields(desk)}${speed}</div>
    <div class="row wide"><div ?inert=${problems.length > 0}>${gif}</div><p class="muted small">${say.film.limit(LONGEST_FILM_STEPS)}</p></div>`
}

export function textOutlet(desk: Desk): TemplateResult {
  const { shown, still, say, choices, choose } = desk
  const about = html`<p class="muted">${say.text.about}</p>${searchOnly(desk)}`
  if (!still) return html`${about}<div>${retry(desk)}</div>`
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
  return html`${about}${menu}<div class="grid-text">${copyable(desk, say.outlet.text, written(format) ?? '')}</div>`
}

function optionsOf({ shown: { theme }, choices, language }: Desk): PictureOptions {
  const isDark =
    theme === 'auto' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark'
  const { subject, caption } = choices
  return { subject, caption, language, palette: isDark ? DARK : LIGHT }
}

function pictureOf(desk: Desk, { snapshot, search }: Still): Picture {
  return drawPicture(snapshot, search, optionsOf(desk))
}

/** What to draw, and how it will look. */
function framing(desk: Desk): TemplateResult {
  const { still, language, say, choices, choose } = desk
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
        html`<img src=${dataUrlOf(pictureOf(desk, ready))} alt=${accountOf(ready.snapshot, language)}>`,
    )
  return html`<div class="row wide">${subjects}${checkbox(say.picture.caption, choices.caption, (caption) => choose({ caption }))}</div>
    ${searchOnly(desk)}
    <div class="preview">${still ? image(still) : retry(desk)}</div>`
}

function searchOnly({ shown, say }: Desk): unknown {
  return shown.mode === 'explore'
    ? nothing
    : html`<p class="note small">${say.picture.searchOnly}</p>`
}

/** For when the way to a far step was cancelled. Any choice sets out again. */
function retry({ busy, say, choose }: Desk): unknown {
  return busy ? nothing : button(say.again, () => choose({}))
}
