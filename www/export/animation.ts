// A stretch of the search as an animated GIF.
import { type Search, type Snapshot, takeSnapshot } from '../viewer/kit.ts'
import { GifWriter } from './gif.ts'
import { captionsOf, drawPicture, type PictureOptions } from './picture.ts'
import { pixelsOf } from './raster.ts'
import { atStep, type ExportOptions, type ShownRun, yieldToBrowser } from './reach.ts'
import { Refusal, shareWords } from './wording.ts'

export const LONGEST_ANIMATION_STEPS = 500
/** Steps a second. Faster than the last, the marks would flash. */
export const ANIMATION_SPEEDS = [1, 2, 4, 8]

const SOLUTION_MS = 1500
const LAST_FRAME_MS = 3000

/** One frame a step, from `from` to `to` or to the end of the run, at `speed`. Gives its last step too. */
export function animationOf(
  run: ShownRun,
  options: PictureOptions,
  task: ExportOptions,
): Promise<{ gif: Blob; to: number }> {
  const description = {
    ...run.description,
    step: run.description.from,
    inspect: null,
    question: false,
  }
  const start = { ...run, description }
  return atStep(start, task, async (search) => {
    const snapshots = rehearse(start, search, task)
    const alongside = snapshots.map((snapshot) => captionsOf(snapshot, options.language))
    const gif = new GifWriter(options.palette)
    for (const [at, snapshot] of snapshots.entries()) {
      await yieldToBrowser(task, at / snapshots.length)
      const picture = drawPicture(snapshot, search, { ...options, alongside })
      const isLast = at === snapshots.length - 1
      gif.add(await pixelsOf(picture), isLast ? LAST_FRAME_MS : millisecondsOn(snapshot))
      search.next()
    }
    await yieldToBrowser(task, 1)
    return { gif: gif.finish(), to: description.from + snapshots.length - 1 }
  })
}

/** Walks the stretch and comes back, so that one too long is refused before anything is drawn. */
function rehearse(
  { description, recording }: ShownRun,
  search: Search,
  { language }: ExportOptions,
): Snapshot[] {
  const { from, to } = description
  const snapshots = [takeSnapshot(description, search, { recording })]
  while (from + snapshots.length <= (to ?? Infinity) && search.next()) {
    if (snapshots.length > LONGEST_ANIMATION_STEPS) {
      throw new Refusal(shareWords(language).refusal.tooLong(from, LONGEST_ANIMATION_STEPS))
    }
    snapshots.push(takeSnapshot(description, search, { recording }))
  }
  for (const _ of snapshots.slice(1)) search.previous()
  return snapshots
}

function millisecondsOn({ description, moment }: Snapshot): number {
  return moment.step?.kind === 'solution' ? SOLUTION_MS : 1000 / description.speed
}
