import { adoptStyles, css, html, nothing, render } from 'lit'
import { judge } from '../engine/rules.ts'
import type { Square } from '../engine/types.ts'
import { BOARD_WORDS, languageOf } from '../locales/index.ts'
import { boardStyles, boardView } from '../viewer/board/board-view.ts'
import { themeStyles } from '../viewer/theme.ts'
import { Board } from './board.ts'

/** Every square is an element, so a board much larger than this would freeze the page. */
const LARGEST_SHOWN = 100

/** The sprint's pages are white whatever the system prefers, and leave the board at the left. */
const styles = css`
  .themed { max-width: var(--_board-size); }
`

/** What a view needs of its model, which may be a learner's own Backbone board. */
export type Model = Pick<Board, 'rows' | 'togglePiece' | 'on'>

/** Draws a board, again on each `change`. A click toggles a square, and conflicts turn red. */
export class BoardView<M extends Model = Board> {
  readonly model: M
  #root: ShadowRoot | undefined

  constructor(options: { model: M }) {
    if (typeof options?.model?.on !== 'function') {
      throw new TypeError('BoardView needs a board: new BoardView({ model: new Board({ n: 4 }) })')
    }
    this.model = options.model
    // `render` is looked up each time, because specs replace it with a spy.
    this.model.on('change', () => this.render())
  }

  /** The element to put on the page. */
  get el(): HTMLElement {
    return this.#shadow().host as HTMLElement
  }

  /** Draws the board and returns `el`. */
  render(): HTMLElement {
    const rows = this.model.rows()
    const n = rows.length
    if (n > LARGEST_SHOWN) {
      throw new RangeError(`BoardView shows n up to ${LARGEST_SHOWN}, but got ${n}`)
    }
    const pieces = rows.flatMap((cells, row) =>
      rows.flatMap((_, col): Square[] => (cells?.[col] ? [[row, col]] : [])),
    )
    const board = boardView({
      scene: { n, pieces, ...judge(n, 'queen', pieces) },
      words: BOARD_WORDS[languageOf(document.documentElement.lang)],
      onPress: ([row, col]) => this.model.togglePiece(row, col),
    })
    render(html`<div class="themed light">${n > 0 ? board : nothing}</div>`, this.#shadow())
    return this.el
  }

  /** Made on first use, so that a spec can construct a view where there is no document. */
  #shadow(): ShadowRoot {
    if (!this.#root) {
      this.#root = document.createElement('div').attachShadow({ mode: 'open' })
      adoptStyles(this.#root, [themeStyles, boardStyles, styles])
    }
    return this.#root
  }
}

let displayed: HTMLElement | undefined

/**
 * Shows a matrix at the end of the page, in place of the one that was shown before. Where there is
 * no page it does nothing, so solvers that call it also run in Node.
 */
export function displayBoard(matrix: number[][]): void {
  if (typeof document === 'undefined') return
  const element = new BoardView({ model: new Board(matrix) }).render()
  const show = (): void => {
    if (displayed?.isConnected) displayed.replaceWith(element)
    else document.body.append(element)
    displayed = element
  }
  if (document.body) show()
  else document.addEventListener('DOMContentLoaded', show)
}
