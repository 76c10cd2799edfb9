import { adoptStyles, css, html, nothing, render } from 'lit'
import { judge } from '../engine/rules.ts'
import type { Piece, Square } from '../engine/types.ts'
import { BOARD_WORDS, languageOf } from '../locales/index.ts'
import { boardStyles, boardView } from '../viewer/board/board-view.ts'
import { themeStyles } from '../viewer/theme.ts'

/** The sprint's pages are white whatever the system prefers, and leave the board at the left. */
const styles = css`
  .themed { max-width: var(--_board-size); }
`

/** Draws the pieces and their conflicts into an element's shadow root. */
export function draw(
  element: HTMLElement,
  { n, piece, pieces }: { n: number; piece: Piece; pieces: Square[] },
  onPress: (square: Square) => void,
): void {
  if (!element.shadowRoot) {
    adoptStyles(element.attachShadow({ mode: 'open' }), [themeStyles, boardStyles, styles])
  }
  const scene = { n, piece, pieces, ...judge(n, piece, pieces) }
  const words = BOARD_WORDS[languageOf(document.documentElement.lang)]
  const board = n > 0 ? boardView({ scene, words, onPress }) : nothing
  render(html`<div class="themed light">${board}</div>`, element.shadowRoot as ShadowRoot)
}
