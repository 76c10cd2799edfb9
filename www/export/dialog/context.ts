// What each tab of the dialog works with, and the two ways in which things leave it.
import { html, type TemplateResult } from 'lit'
import { copy } from '../../save/clipboard.ts'
import { download } from '../../save/download.ts'
import {
  button,
  type Description,
  type Language,
  type Recording,
  type Search,
  type Snapshot,
  type Words,
} from '../../viewer/kit.ts'
import type { ExportOptions } from '../reach.ts'
import type { ShareWords } from '../wording.ts'
import type { Choices, Staged } from './choices.ts'
import type { Work } from './current-export.ts'

export interface Still {
  search: Search
  snapshot: Snapshot
}

export interface ShareContext {
  /** What the viewer showed when the dialog opened. */
  shown: Description
  recording: Recording | null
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
export function copyable({ say, run }: ShareContext, name: string, text: string): TemplateResult {
  const onCopy = (event: Event): void => {
    const box = (event.currentTarget as Element).closest('.copyable')?.querySelector('textarea')
    run(async () => say[await copy(text, box)])
  }
  return html`<div class="copyable stack">
    <textarea class="mono small" readonly spellcheck="false" aria-label=${name} .value=${text}></textarea>
    <div class="row">${button(say.copy, onCopy, { kind: 'primary' })}</div>
  </div>`
}

export interface Download {
  /** What the button calls it. */
  what: string
  file: string
  make(task: ExportOptions): Blob | Promise<Blob>
  look?: Parameters<typeof button>[2]
}

export function downloadButton(
  { say, run }: ShareContext,
  { what, file, make, look = { kind: 'primary' } }: Download,
): TemplateResult {
  const save: Work = async (task) => {
    const blob = await make(task)
    task.signal?.throwIfAborted()
    download(blob, file)
    return say.saved(file, Math.ceil(blob.size / 1000))
  }
  return button(say.download(what), () => run(save), look)
}

export function fileName({ n, piece }: Description, detail: string, extension: string): string {
  return `${n}-${piece}s-${detail}.${extension}`
}
