// The exercises as one mode of the viewer, under three names.

import { html, nothing, type TemplateResult } from 'lit'
import { EXERCISE_WORDS } from '../../locales/index.ts'
import {
  button,
  DEFAULTS,
  type Mode,
  type ModeHost,
  type ModeInstance,
  type ModeView,
  segments,
} from '../../viewer/kit.ts'
import { practiceCore } from '../core.ts'
import { Attempt } from './attempt.ts'
import { EXERCISE_NAMES, type ExerciseName, type Setup, type View } from './exercise.ts'
import { questionView } from './question-view.ts'
import { newSeed, settingsView } from './settings.ts'
import { exerciseStyles } from './styles.ts'
import { type SummaryActions, summaryView } from './summary.ts'
import { downloadWorksheet, printWorksheet } from './worksheet.ts'

const DEFAULT_QUESTIONS = 10

class Exercises implements ModeInstance {
  /** One for each exercise, so that a look at another loses no answers. */
  readonly #attempts = new Map<ExerciseName, Attempt>()
  #copying: SummaryActions['copying'] = null
  #cannotPrint = false
  /** The seed in use while the description has none. */
  #ownSeed: number | null = null

  constructor(private readonly host: ModeHost) {}

  render(modeView: ModeView): TemplateResult {
    const setup = this.#setupOf(modeView)
    const { mode, n, piece, strategy } = setup
    const { coordinates } = modeView.description
    const say = EXERCISE_WORDS[modeView.language]
    const description = { ...DEFAULTS, n, piece, strategy, coordinates }
    const view: View = { ...modeView, say, description }
    const sizes = practiceCore().exerciseSizes()[mode]
    const attempt = sizes.includes(n) ? this.#attemptAt(setup) : null
    return html`<div class="exercise">
      ${segments(
        say.exercise,
        EXERCISE_NAMES,
        mode,
        (name) => say.title[name],
        (mode) => this.host.change({ mode }),
      )}
      ${attempt ? this.#attemptView(attempt, view) : this.#wrongSize(sizes, view)}
      <div class="options stack small">
        ${settingsView(setup, sizes, view, (changes) => this.host.change(changes))}
        ${attempt ? this.#worksheetButtons(attempt, view) : nothing}
      </div>
    </div>`
  }

  /** What the description leaves open is chosen here and written back, so that a link fixes it. */
  #setupOf({ description, refused }: ModeView): Setup {
    const { n, piece, strategy } = description
    const seed = description.seed ?? this.#ownSeed ?? newSeed()
    this.#ownSeed = description.seed === null ? seed : null
    const questions = description.questions ?? DEFAULT_QUESTIONS
    for (const [key, value] of [
      ['seed', seed],
      ['questions', questions],
    ] as const) {
      // Writing over a damaged value would take away the message that names it.
      if (description[key] !== null || refused.includes(key)) continue
      // A change made while the element is drawing would not be drawn.
      queueMicrotask(() => this.host.change({ [key]: value }))
    }
    return { mode: description.mode as ExerciseName, n, piece, strategy, seed, questions }
  }

  #attemptAt(setup: Setup): Attempt {
    const known = this.#attempts.get(setup.mode)
    if (known && JSON.stringify(known.setup) === JSON.stringify(setup)) return known
    const attempt = new Attempt(setup, (result) => this.host.emit('result', result))
    known?.exercise.free()
    this.#attempts.set(setup.mode, attempt)
    return attempt
  }

  #attemptView(attempt: Attempt, view: View): TemplateResult {
    const redraw = (): void => this.host.redraw()
    if (attempt.question) {
      this.#copying = null
      return questionView(attempt, attempt.question, view, redraw)
    }
    return summaryView(attempt, view, {
      copying: this.#copying,
      onCopy: (outcome) => {
        this.#copying = outcome
        redraw()
      },
      onRestart() {
        attempt.restart()
        redraw()
      },
    })
  }

  #wrongSize(sizes: number[], { say, words, description }: View): TemplateResult {
    const [min, max] = [Math.min(...sizes), Math.max(...sizes)]
    const n = description.n < min ? Math.max(min, DEFAULTS.n) : max
    return html`<div class="summary card stack">
      <p role="status">${say.sizes(min, max, description.n)}</p>
      <div class="row">${button(words.action.trySize(n), () => this.host.change({ n }), { kind: 'primary' })}</div>
    </div>`
  }

  #worksheetButtons(attempt: Attempt, view: View): TemplateResult {
    const say = view.say.worksheet
    const print = async (): Promise<void> => {
      this.#cannotPrint = !(await printWorksheet(attempt, view))
      this.host.redraw()
    }
    return html`<div class="field" role="group" aria-label=${say.title}>
        <span>${say.title}</span>
        ${button(say.print, print)}
        ${button(say.download, () => downloadWorksheet(attempt, view))}
      </div>
      ${this.#cannotPrint ? html`<p class="problem" role="alert">${say.cannotPrint}</p>` : nothing}`
  }
}

/** An element's answers outlive a visit to its other modes. */
const opened = new WeakMap<ModeHost, Exercises>()

export const exerciseMode: Mode = {
  styles: exerciseStyles,
  open(host) {
    const exercises = opened.get(host) ?? new Exercises(host)
    opened.set(host, exercises)
    return exercises
  },
}
