import type { CSSResult, TemplateResult } from 'lit'
import type { Search } from '../../engine/search.ts'
import type { Language, Words } from '../../locales/index.ts'
import type { PanelName } from '../description/description.ts'
import type { PanelCache } from '../state/panel-cache.ts'
import type { Session } from '../state/session.ts'
import type { Snapshot } from '../state/snapshot.ts'

/** What a panel draws from, and acts through. */
export interface View extends Snapshot {
  session: Session
  /** To ask about the tree. Only the session moves it. */
  search: Search
  cache: PanelCache
  language: Language
  words: Words
  /** The element is too narrow for panels beside the board. */
  narrow: boolean
  /** Whether the run can fill a panel. */
  fits(panel: PanelName): boolean
  /** Whether a panel is listed and, if it is a tab, in front. */
  shows(panel: PanelName): boolean
  redraw(): void
  /** For drawing that is spread over several frames. */
  redrawNextFrame(): void
}

/** A view before the layout has placed the panels. */
export type Unarranged = Omit<View, 'fits' | 'shows'>

export interface Panel {
  /** All panels share one style sheet, so each keeps its rules under a class of its own name. */
  styles: CSSResult
  /** Whether the run has what this panel shows. One that it cannot fill is not offered. */
  fits?(view: Unarranged): boolean
  /** For a panel whose name depends on the run. */
  title?(view: View): string | undefined
  render(view: View): TemplateResult
}
