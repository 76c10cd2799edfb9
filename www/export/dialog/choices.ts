// What the teacher has chosen in the dialog, and the description that this comes to.
import {
  type Description,
  type Format,
  problemSentence,
  revise,
  type Words,
} from '../../viewer/kit.ts'
import { ANIMATION_SPEEDS, LONGEST_ANIMATION_STEPS } from '../animation.ts'
import type { Subject } from '../picture.ts'

export const TABS = ['link', 'embed', 'picture', 'animation', 'text'] as const
export const WAYS = ['tag', 'iframe', 'file'] as const

/** What is offered from a search that has not started: the default puzzle's first solution. */
const OPENING_STEPS = 31

export interface Choices extends Pick<Description, 'panels' | 'autoplay' | 'loop' | 'clicker'> {
  tab: (typeof TABS)[number]
  way: (typeof WAYS)[number]
  /** Whether a link or an embedded viewer keeps to the stretch. An animation always does. */
  stretch: boolean
  /** As typed. An empty `to` is the end of the search. */
  from: string
  to: string
  subject: Subject
  caption: boolean
  animationSpeed: number
  format: Format
}

/** The choices that reproduce what is on the screen, with the kind of export chosen last time. */
export function choicesFor(description: Description, last?: Choices): Choices {
  const { panels, autoplay, loop, clicker, from, to, step, speed } = description
  const stretch = from > 0 || to !== null
  const [start, end] = stretch
    ? [from, to]
    : [step > LONGEST_ANIMATION_STEPS ? step - OPENING_STEPS : 0, step || OPENING_STEPS]
  return {
    tab: 'link',
    way: 'tag',
    subject: 'board',
    caption: true,
    format: 'picture',
    ...last,
    ...{ panels, autoplay, loop, clicker, stretch },
    from: `${start}`,
    to: `${end ?? ''}`,
    animationSpeed: ANIMATION_SPEEDS.findLast((offered) => offered <= speed) ?? ANIMATION_SPEEDS[0],
  }
}

export interface Staged {
  description: Description
  /** Sentences about what was typed. While there are any, nothing is offered. */
  problems: string[]
}

export function stage(shown: Description, choices: Choices, words: Words): Staged {
  const { panels, autoplay, loop, clicker } = choices
  const whole = { ...shown, panels, autoplay, loop, clicker, from: 0, to: null }
  const { tab, stretch } = choices
  const isStretch = tab === 'animation' || (stretch && (tab === 'link' || tab === 'embed'))
  if (!isStretch) return { description: whole, problems: [] }

  const [from, to] = [choices.from, choices.to].map((text) => text.trim() || null)
  const { description, problems } = revise(whole, { from, to })
  // A stretch that is set up here opens at its start.
  const isNew = description.from !== shown.from || description.to !== shown.to
  return {
    description: isNew ? revise(description, { step: from }).description : description,
    problems: problems.map((problem) => problemSentence(problem, words)),
  }
}
