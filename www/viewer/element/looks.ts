// How the element's surroundings decide its layout and its colours.
import { PANEL_TABLE } from '../panels/index.ts'
import type { Session } from '../state/session.ts'
import type { Surroundings } from './surroundings.ts'

/** In px: below the first, side panels become tabs under the board; below the second, text wraps more. */
const NARROW_BELOW = 860
const TIGHT_BELOW = 450

export interface Looks {
  narrow: boolean
  /** Whether to ask for room for two columns, where the host leaves the width to the element. */
  isWide: boolean
  /** The classes that the style sheets know. */
  classes: string
}

export function looksOf({ description, local }: Session, surroundings: Surroundings): Looks {
  const { width, isLow, backdrop } = surroundings
  const { mode, panels } = description
  const isAcross = innerWidth > innerHeight
  const narrow = local.presenting ? !isAcross : width < NARROW_BELOW || isLow
  const theme = description.theme === 'auto' ? (backdrop?.tone ?? 'auto') : description.theme
  const classes = [
    theme,
    backdrop?.isSeeThrough && backdrop.tone !== theme && 'backed',
    narrow && 'narrow',
    width < TIGHT_BELOW && 'tight',
    isLow && 'low',
    local.presenting && (isAcross ? 'presenting across' : 'presenting'),
  ]
  return {
    narrow,
    isWide: mode !== 'explore' || panels.some((name) => PANEL_TABLE[name][0] === 'side'),
    classes: classes.filter(Boolean).join(' '),
  }
}
