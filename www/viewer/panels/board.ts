import { linesThrough } from '../../engine/rules.ts'
import type { Line } from '../../engine/types.ts'
import { boardStyles, boardView } from '../board/board-view.ts'
import { sceneOf } from '../figures/search-scene.ts'
import type { Panel, View } from './panel.ts'

/** The lines that the Conflicts panel is explaining: those pointed at, else those inspected. */
export function explainedLines({ session, description, inspection }: View): Line[] {
  const { pointed } = session.local
  if (!pointed) return inspection?.lines ?? []
  return 'line' in pointed ? [pointed.line] : linesThrough(description.n, pointed.square)
}

export const board: Panel = {
  styles: boardStyles,
  render(view) {
    const { session, description, verdict, fast } = view
    const explaining = view.shows('conflicts') && !fast
    const scene = sceneOf(view)
    if (explaining)
      Object.assign(scene, { lines: explainedLines(view), conflicts: verdict.conflicts })
    // A board that plays by itself has no other way to be stopped and started.
    const isOwnControl = description.autoplay && !view.shows('controls')
    return boardView({
      scene,
      words: view.words.board,
      fast,
      onPress(square) {
        if (!isOwnControl) session.press(square)
        else if (session.playback.playing) session.pause()
        else session.play()
      },
      onPoint(square) {
        // Leaving the board for an index must not put out the line that the index has just lit.
        const { pointed } = session.local
        if (explaining && (square || (pointed && 'square' in pointed)))
          session.choose({ pointed: square && { square } })
      },
    })
  },
}
