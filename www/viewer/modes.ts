import type { CSSResult, TemplateResult } from 'lit'
import type { Language, Words } from '../locales/index.ts'
import type { Description, Key, ModeName } from './description/description.ts'

/** What an add-on's mode is given, afresh for each redraw. */
export interface ModeView {
  description: Description
  language: Language
  words: Words
  /** The element is too narrow for two columns. */
  narrow: boolean
  /** The keys whose attributes could not be used. */
  refused: Key[]
}

export interface ModeHost {
  redraw(): void
  /** Changes the element's description, and so the page's link. */
  change(changes: Partial<Description>): void
  /** Sends an event out of the element. */
  emit(type: string, detail: unknown): void
}

/** A mode at work in one element, in place of the panels. */
export interface ModeInstance {
  render(view: ModeView): TemplateResult
  /** The element came into sight or went out of it. A mode starts asleep. */
  setAwake?(awake: boolean): void
  /** The element changed to another mode. */
  close?(): void
}

export interface Mode {
  /** Added to the element's one shadow root, so its rules stay under a class of the mode's own. */
  styles: CSSResult
  open(host: ModeHost): ModeInstance
}

const modes = new Map<ModeName, Mode>()
/** Elements on the page, which may be waiting for a mode whose script is still loading. */
export const modeWatchers = new Set<() => void>()

export function registerMode(name: ModeName, mode: Mode): void {
  if (modes.has(name)) return
  modes.set(name, mode)
  for (const redraw of modeWatchers) redraw()
}

export function modeNamed(name: ModeName): Mode | undefined {
  return modes.get(name)
}
