// What each outlet of the dialog works with, and the two ways in which things leave it.
import { html, type TemplateResult } from 'lit'
import {
  button,
  type Description,
  type Language,
  type Search,
  type Snapshot,
  type Words,
} from '../../viewer/kit.ts'
import type { Watch } from '../reach.ts'
import type { ShareWords } from '../wording.ts'
import type { Choices, Staged } from './choices.ts'
import type { Work } from './job.ts'

export interface Still {
  search: Search
  snapshot: Snapshot
}

export interface Desk {
  /** What the viewer showed when the dialog opened. */
  shown: Description
  /** The same with the panels and the stretch that were chosen. */
  staged: Staged
  /** The moment shown, once the search has got there. */
  still: Still | null
  busy: boolean
  language: Language
  words: Words
  say: ShareWords
  choices: Choices
  choose(changes: Partial<Choices>): void
  run(work: Work): void
}

/** Text in a box from which it can be copied, by the button or by hand. */
export function copyable({ say, run }: Desk, name: string, text: string): TemplateResult {
  const copy = (event: Event): void => {
    const box = (event.currentTarget as Element).closest('.copyable')?.querySelector('textarea')
    run(async () => {
      try {
        await navigator.clipboard.writeText(text)
        return say.copied
      } catch {
        // Refused, or absent as it is on plain http.
        box?.focus()
        box?.select()
        return say.copyByHand
      }
    })
  }
  return html`<div class="copyable stack">
    <textarea class="mono small" readonly spellcheck="false" aria-label=${name} .value=${text}></textarea>
    <div class="row">${button(say.copy, copy, { kind: 'primary' })}</div>
  </div>`
}

export interface Download {
  /** What the button calls it. */
  what: string
  file: string
  make(watch: Watch): Blob | Promise<Blob>
  look?: Parameters<typeof button>[2]
}

/** Long enough for any browser to have started reading the file. */
const KEEP_FILE_MS = 60_000

export function downloadButton({ say, run }: Desk, download: Download): TemplateResult {
  const save: Work = async (watch) => {
    const blob = await download.make(watch)
    watch.signal?.throwIfAborted()
    const href = URL.createObjectURL(blob)
    Object.assign(document.createElement('a'), { href, download: download.file }).click()
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS)
    return say.saved(download.file, Math.ceil(blob.size / 1000))
  }
  return button(say.download(download.what), () => run(save), download.look ?? { kind: 'primary' })
}

export function fileName({ n, piece }: Description, detail: string, extension: string): string {
  return `${n}-${piece}s-${detail}.${extension}`
}
