// Going to the step that an export shows, however far it is.
import { type Description, type Language, puzzleOf, Search, WORDS } from '../viewer/kit.ts'
import { Refusal, shareWords } from './wording.ts'

export const LONGEST_JOURNEY_SECONDS = 60
/** After this long the pace is known well enough to say how long the rest will take. */
const TRIAL_MS = 1500
const SLICE_MS = 30

/** What long work is told and tells. */
export interface Watch {
  /** Of refusals. */
  language: Language
  signal?: AbortSignal
  /** From 0 to 1. */
  onProgress?(done: number): void
}

/** Reports progress, lets clicks and drawing happen, and throws if the work was cancelled. */
export async function breathe({ signal, onProgress }: Watch, done: number): Promise<void> {
  onProgress?.(done)
  // A timer would be slowed to one a second in a background tab.
  const { port1, port2 } = new MessageChannel()
  await new Promise((resolve) => {
    port1.onmessage = resolve
    port2.postMessage(null)
  })
  port1.close()
  signal?.throwIfAborted()
}

/** The described search at the described step. The caller frees it. */
export async function searchAt(description: Description, watch: Watch): Promise<Search> {
  const search = new Search(puzzleOf(description))
  try {
    await travel(search, description.step, watch)
    return search
  } catch (error) {
    search.free()
    throw error
  }
}

/** Lends that search to `use`. */
export async function atStep<Result>(
  description: Description,
  watch: Watch,
  use: (search: Search) => Result | Promise<Result>,
): Promise<Result> {
  const search = await searchAt(description, watch)
  try {
    return await use(search)
  } finally {
    search.free()
  }
}

async function travel(search: Search, step: number, watch: Watch): Promise<void> {
  const start = performance.now()
  search.aim({ step })
  while (search.travel(SLICE_MS) === 'travelling') {
    const spentMs = performance.now() - start
    const done = search.moment().index / step
    if (spentMs >= TRIAL_MS && spentMs / done > LONGEST_JOURNEY_SECONDS * 1000) {
      throw new Refusal(shareWords(watch.language).refusal.tooFar(step, LONGEST_JOURNEY_SECONDS))
    }
    await breathe(watch, done)
  }
  const { index } = search.moment()
  if (index < step) throw new Refusal(WORDS[watch.language].reason.pastEnd(step, index))
}
