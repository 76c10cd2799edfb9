import { html, nothing, type TemplateResult } from 'lit'
import { PAGE_WORDS } from '../locales/index.ts'
import {
  button,
  type Description,
  type Language,
  type ModeName,
  toFragment,
  WORDS,
} from '../viewer/kit.ts'

export interface HeaderOptions {
  description: Description
  language: Language
  /** Where Exercises leads. */
  exercise: ModeName
  /** A script that could not be loaded. */
  missing: string | null
  /** What came of the last paste. */
  notice: string
  onMode(mode: ModeName): void
  onLanguage(language: Language): void
  onShare(): void
}

/** The lesson's own link back brings the description home again. */
export function lessonLink(
  description: Description,
  language: Language,
  slot?: string,
): TemplateResult {
  const say = PAGE_WORDS[language]
  const fragment = toFragment(description)
  return html`<a slot=${slot ?? nothing} href="lesson/${say.lessonFile}${fragment && `#${fragment}`}">${say.lesson}</a>`
}

export function header({
  description,
  language,
  exercise,
  missing,
  notice,
  onMode,
  onLanguage,
  onShare,
}: HeaderOptions): TemplateResult {
  const say = PAGE_WORDS[language]
  const { mode } = description
  const section = (text: string, target: ModeName, current: boolean): TemplateResult => {
    if (current) return html`<span aria-current="page">${text}</span>`
    const follow = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return
      event.preventDefault()
      onMode(target)
    }
    return html`<a href="#${toFragment({ ...description, mode: target })}" @click=${follow}>${text}</a>`
  }
  const others = (Object.keys(WORDS) as Language[]).filter((other) => other !== language)
  return html`<h1><img src="page/icon.svg" alt="" width="24" height="24">${say.title}</h1>
    <nav aria-label=${say.sections}>
      ${section(say.explore, 'explore', mode === 'explore')}
      ${section(say.exercises, exercise, mode === exercise)}
      ${section(say.code, 'code', mode === 'code')}
      ${mode === 'explore' ? nothing : lessonLink(description, language)}
    </nav>
    <div class="tools">
      ${others.map((other) => html`<span lang=${other}>${button(WORDS[other].name, () => onLanguage(other), { kind: 'quiet' })}</span>`)}
      ${button(say.share, onShare)}
    </div>
    <p class="notice ${notice && 'said'}" role="status">${notice}</p>
    ${missing ? html`<p class="problem" role="alert">${say.couldNotLoad(missing)}</p>` : nothing}`
}
