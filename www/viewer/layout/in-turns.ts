import { guard } from 'lit/directives/guard.js'
import type { View } from '../panels/panel.ts'

/** The parts of the viewer that are mostly text. */
const TURNS = ['controls', 'timeline', 'counts', 'tabs', 'below', 'settings'] as const

/**
 * In fast play nobody can read a number that changes with every frame, and setting text is most of
 * a frame's work. So these parts take turns, one a frame, while board and tree are drawn in each.
 */
export function inTurns(view: View, part: (typeof TURNS)[number], draw: () => unknown): unknown {
  const { session, fast, words, narrow } = view
  const isHurried = fast && session.playback.playing && !session.playback.atEnd
  const turn = Math.floor((session.redraws + TURNS.indexOf(part)) / TURNS.length)
  return guard([isHurried ? turn : {}, session.choices, words, narrow], draw)
}
