// The stretch of the search that is typed into the dialog.
import { type Description, problemSentence, revise, WORDS } from '../../viewer/kit.ts'
import { LONGEST_ANIMATION_STEPS } from '../animation.ts'
import { atStep, type ExportOptions } from '../reach.ts'
import { Refusal, shareWords } from '../wording.ts'
import type { DescribedRun } from './setup.ts'

/** As typed. An empty `from` is the start, and an empty `to` the end. */
export type Stretch = Record<'from' | 'to', string>

/** What a GIF shows of a search that has not started: the default puzzle's first solution. */
const OPENING_STEPS = 31

export function stretchOf({ from, to }: Description): Stretch {
  return { from: `${from || ''}`, to: `${to ?? ''}` }
}

export function isEmpty({ from, to }: Stretch): boolean {
  return !`${from}${to}`.trim()
}

/** What a GIF shows when nothing is typed: the steps that led to the one on the screen. */
export function stepsBefore({ step }: Description): { from: number; to: number } {
  const from = step > LONGEST_ANIMATION_STEPS ? step - OPENING_STEPS : 0
  return { from, to: step || OPENING_STEPS }
}

/** The run's description with this stretch. One that the run does not have is refused. */
export async function withStretch(
  run: DescribedRun,
  typed: Stretch,
  task: ExportOptions,
): Promise<Description> {
  const shown = run.description
  const texts = { from: textOf(typed.from), to: textOf(typed.to) }
  const { description, problems } = revise({ ...shown, from: 0, to: null }, texts)
  const { from, to } = description
  if (problems.length > 0) throw new Refusal(problemSentence(problems[0], WORDS[task.language]))
  if ((from === shown.from && to === shown.to) || isEmpty(typed)) return description

  const isLast = await atStep(
    { ...run, description: { ...description, step: to ?? from } },
    task,
    (search) => !search.moment().next,
  )
  if (from === to || (to === null && isLast)) {
    throw new Refusal(shareWords(task.language).refusal.noSteps(from))
  }
  return revise(description, { step: `${from}` }).description
}

/** An input method may give wide digits. */
function textOf(typed: string): string | null {
  return typed.normalize('NFKC').trim() || null
}
