import { type CSSResultGroup, html, LitElement, nothing, type TemplateResult } from 'lit'
import {
  button,
  type Description,
  type Language,
  languageOf,
  moveFocus,
  type NQueensElement,
  takeSnapshot,
  themeStyles,
  WORDS,
  widgetStyles,
} from '../../viewer/kit.ts'
import { searchAt } from '../reach.ts'
import { shareWords } from '../wording.ts'
import { type Choices, choicesFor, OUTLETS, stage } from './choices.ts'
import type { Desk, Still } from './desk.ts'
import { Job } from './job.ts'
import { embedOutlet, linkOutlet } from './live-outlets.ts'
import { filmOutlet, pictureOutlet, textOutlet } from './still-outlets.ts'
import { dialogStyles } from './styles.ts'

const VIEWS: Record<Choices['outlet'], { view(desk: Desk): TemplateResult; needsStill?: true }> = {
  link: { view: linkOutlet },
  embed: { view: embedOutlet },
  picture: { view: pictureOutlet, needsStill: true },
  film: { view: filmOutlet, needsStill: true },
  text: { view: textOutlet, needsStill: true },
}

interface Sitting {
  shown: Description
  language: Language
  choices: Choices
}

/** `<n-queens-share>`: a modal dialog that turns what a viewer shows into something to hand out. */
export class ShareElement extends LitElement {
  static override styles: CSSResultGroup = [themeStyles, widgetStyles, dialogStyles]

  readonly #job = new Job(() => this.requestUpdate())
  #sitting: Sitting | undefined
  #still: Still | null = null
  #hadFocus = false

  open(viewer: NQueensElement): void {
    // Asked first, because pausing gives up a far step that the viewer is still on its way to.
    const shown = viewer.description
    if (viewer.playing) viewer.pause()
    const language = languageOf(shown.lang || document.documentElement.lang)
    this.#putAway()
    this.#sitting = { shown, language, choices: choicesFor(shown, this.#sitting?.choices) }
    this.#choose({})
    this.performUpdate()
    this.#dialog?.showModal()
    this.#focusTab()
  }

  protected override render(): unknown {
    if (!this.#sitting) return nothing
    const { shown, language, choices } = this.#sitting
    const [words, say] = [WORDS[language], shareWords(language)]
    const desk: Desk = {
      ...this.#sitting,
      words,
      say,
      staged: stage(shown, choices, words),
      still: this.#still,
      busy: this.#job.busy,
      choose: (changes) => this.#choose(changes),
      run: (work) => void this.#job.run(language, work),
    }
    this.#hadFocus = !!this.shadowRoot?.activeElement
    return html`<div class="themed ${shown.theme}" lang=${language}>
      <dialog aria-labelledby="title" @close=${this.#onClose}>
        <div class="top">
          <h2 id="title">${say.title}</h2>
          ${button(words.action.close, () => this.#dialog?.close(), { kind: 'quiet' })}
        </div>
        ${tabs(desk)}
        <div class="stack" role="tabpanel" aria-labelledby=${choices.outlet}>${VIEWS[choices.outlet].view(desk)}</div>
        ${this.#report(desk)}
      </dialog>
    </div>`
  }

  /** A button that has just done its job may be gone; the keyboard must not be left outside. */
  protected override updated(): void {
    if (this.#hadFocus && !this.shadowRoot?.activeElement) this.#focusTab()
  }

  get #dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog')
  }

  #focusTab(): void {
    this.renderRoot.querySelector<HTMLElement>('[aria-selected=true]')?.focus()
  }

  #report({ say, words, staged }: Desk): TemplateResult {
    const { progress, news, problem } = this.#job
    const problems = problem ? [...staged.problems, problem] : staged.problems
    const cancel = button(words.action.cancel, () => this.#job.stop(say.cancelled))
    return html`<div class="report small">
      <p role="status">${progress === null ? news : say.working}</p>
      ${progress === null ? nothing : html`<progress aria-label=${say.working} .value=${progress}></progress>${cancel}`}
      <div role="alert">${problems.map((text) => html`<p class="problem">${text}</p>`)}</div>
    </div>`
  }

  /** Whatever was being made was made from the old choices, so it stops. */
  #choose(changes: Partial<Choices>): void {
    if (!this.#sitting) return
    const { shown, language, choices } = this.#sitting
    Object.assign(choices, changes)
    this.#job.stop()
    if (this.#still || !VIEWS[choices.outlet].needsStill) return
    void this.#job.run(language, async (watch) => {
      const search = await searchAt(shown, watch)
      if (watch.signal?.aborted) search.free()
      else this.#still = { search, snapshot: takeSnapshot(shown, search) }
      return ''
    })
  }

  #putAway(): void {
    this.#job.stop()
    this.#still?.search.free()
    this.#still = null
  }

  /** The event comes late, by when the dialog may have been opened again. */
  readonly #onClose = (): void => {
    if (!this.#dialog?.open) this.#putAway()
  }
}

function tabs({ say, choices, choose }: Desk): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (!moveFocus(event, '[role=tab]')) return
    ;(event.currentTarget as Element).querySelector<HTMLElement>(':focus')?.click()
  }
  return html`<div role="tablist" aria-label=${say.outlets} @keydown=${onKey}>${OUTLETS.map(
    (outlet) => {
      const chosen = outlet === choices.outlet
      return html`<button type="button" role="tab" id=${outlet} aria-selected=${chosen} .tabIndex=${chosen ? 0 : -1} @click=${() => choose({ outlet })}>${say.outlet[outlet]}</button>`
    },
  )}</div>`
}
