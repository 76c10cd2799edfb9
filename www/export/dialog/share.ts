import { type CSSResultGroup, html, LitElement, nothing, type TemplateResult } from 'lit'
import {
  button,
  type Description,
  type Language,
  languageOf,
  moveFocus,
  type NQueensElement,
  type Recording,
  takeSnapshot,
  themeStyles,
  WORDS,
  widgetStyles,
} from '../../viewer/kit.ts'
import { searchAt } from '../reach.ts'
import { shareWords } from '../wording.ts'
import { type Choices, choicesFor, stage, TABS } from './choices.ts'
import type { ShareContext, Still } from './context.ts'
import { CurrentExport } from './current-export.ts'
import { embedTab, linkTab } from './live-tabs.ts'
import { animationTab, pictureTab, textTab } from './still-tabs.ts'
import { dialogStyles } from './styles.ts'

const VIEWS: Record<
  Choices['tab'],
  { view(context: ShareContext): TemplateResult; needsStill?: true }
> = {
  link: { view: linkTab },
  embed: { view: embedTab },
  picture: { view: pictureTab, needsStill: true },
  animation: { view: animationTab, needsStill: true },
  text: { view: textTab, needsStill: true },
}

interface Sitting {
  shown: Description
  recording: Recording | null
  language: Language
  choices: Choices
}

/** `<n-queens-share>`: a modal dialog that turns what a viewer shows into something to hand out. */
export class ShareElement extends LitElement {
  static override styles: CSSResultGroup = [themeStyles, widgetStyles, dialogStyles]

  readonly #export = new CurrentExport(() => this.requestUpdate())
  #sitting: Sitting | undefined
  #still: Still | null = null
  #hadFocus = false

  open(viewer: NQueensElement): void {
    // Asked first, because pausing gives up a far step that the viewer is still on its way to.
    const { description: shown, recording } = viewer.shown
    if (viewer.playing) viewer.pause()
    const language = languageOf(shown.lang || document.documentElement.lang)
    this.#putAway()
    this.#sitting = {
      shown,
      recording,
      language,
      choices: choicesFor(shown, this.#sitting?.choices),
    }
    // A link or an embed cannot hold a recording.
    this.#choose(recording ? { tab: 'picture' } : {})
    this.performUpdate()
    this.#dialog?.showModal()
    this.#focusTab()
  }

  protected override render(): unknown {
    if (!this.#sitting) return nothing
    const { shown, language, choices } = this.#sitting
    const [words, say] = [WORDS[language], shareWords(language)]
    const context: ShareContext = {
      ...this.#sitting,
      words,
      say,
      staged: stage(shown, choices, words),
      still: this.#still,
      busy: this.#export.busy,
      choose: (changes) => this.#choose(changes),
      run: (work) => void this.#export.run(language, work),
    }
    this.#hadFocus = !!this.shadowRoot?.activeElement
    return html`<div class="themed ${shown.theme}" lang=${language}>
      <dialog aria-labelledby="title" @close=${this.#onClose}>
        <div class="top">
          <h2 id="title">${say.title}</h2>
          ${button(words.action.close, () => this.#dialog?.close(), { kind: 'quiet' })}
        </div>
        ${tabs(context)}
        <div class="stack" role="tabpanel" aria-labelledby=${choices.tab}>${VIEWS[choices.tab].view(context)}</div>
        ${this.#report(context)}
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

  #report({ say, words, staged }: ShareContext): TemplateResult {
    const { progress, news, problem } = this.#export
    const problems = problem ? [...staged.problems, problem] : staged.problems
    const cancel = button(words.action.cancel, () => this.#export.stop(say.cancelled))
    return html`<div class="report small">
      <p role="status">${progress === null ? news : say.working}</p>
      ${progress === null ? nothing : html`<progress aria-label=${say.working} .value=${progress}></progress>${cancel}`}
      <div role="alert">${problems.map((text) => html`<p class="problem">${text}</p>`)}</div>
    </div>`
  }

  /** Whatever was being made was made from the old choices, so it stops. */
  #choose(changes: Partial<Choices>): void {
    if (!this.#sitting) return
    const { shown, recording, language, choices } = this.#sitting
    Object.assign(choices, changes)
    this.#export.stop()
    if (this.#still || !VIEWS[choices.tab].needsStill) return
    void this.#export.run(language, async (task) => {
      const search = await searchAt({ description: shown, recording }, task)
      if (task.signal?.aborted) search.free()
      else this.#still = { search, snapshot: takeSnapshot(shown, search, { recording }) }
      return ''
    })
  }

  #putAway(): void {
    this.#export.stop()
    this.#still?.search.free()
    this.#still = null
  }

  /** The event comes late, by when the dialog may have been opened again. */
  readonly #onClose = (): void => {
    if (!this.#dialog?.open) this.#putAway()
  }
}

function tabs({ say, choices, choose, recording }: ShareContext): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (!moveFocus(event, '[role=tab]')) return
    ;(event.currentTarget as Element).querySelector<HTMLElement>(':focus')?.click()
  }
  return html`<div role="tablist" aria-label=${say.tabs} @keydown=${onKey}>${TABS.filter(
    (tab) => !recording || VIEWS[tab].needsStill,
  ).map((tab) => {
    const chosen = tab === choices.tab
    return html`<button type="button" role="tab" id=${tab} aria-selected=${chosen} .tabIndex=${chosen ? 0 : -1} @click=${() => choose({ tab })}>${say.tab[tab]}</button>`
  })}</div>`
}
