import * as solve from '../engine/solve.ts'
import type { Piece, Square } from '../engine/types.ts'
import { Board } from './board.ts'

/** Every square is an element, so a board much larger than this would freeze the page. */
const LARGEST_SHOWN = 100

const ROOKS_HINT =
  "displayBoard drew queens, which attack along diagonals too. For rooks, call displayBoard(matrix, 'rook')."

/** What a view needs of its model, which may be a learner's own Backbone board. */
export type Model = Pick<Board, 'rows' | 'togglePiece' | 'on'>

/** Draws a board, again on each `change`. A click toggles a square, and conflicts turn red. */
export class BoardView<M extends Model = Board> {
  readonly model: M
  readonly #piece: Piece
  #element: HTMLElement | undefined

  /** The pieces are queens unless `piece` says otherwise. */
  constructor(options: { model: M; piece?: Piece }) {
    if (typeof options?.model?.on !== 'function') {
      throw new TypeError('BoardView needs a board: new BoardView({ model: new Board({ n: 4 }) })')
    }
    this.model = options.model
    this.#piece = options.piece ?? 'queen'
    // `render` is looked up each time, because specs replace it with a spy.
    this.model.on('change', () => this.render())
  }

  /** The element to put on the page. It is made on first use, since specs may have no document. */
  get el(): HTMLElement {
    this.#element ??= document.createElement('div')
    return this.#element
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
    // Lit needs a document as it loads. The bundler runs a required module on its first use.
    const { draw }: typeof import('./drawing.ts') = require('./drawing.ts')
    draw(this.el, { n, piece: this.#piece, pieces }, ([row, col]) =>
      this.model.togglePiece(row, col),
    )
    return this.el
  }
}

/** A matrix does not say what its pieces are, so those that were found for rooks are noted. */
const foundForRooks = new WeakSet<object>()

/** The first solution for rooks as a matrix of 0 and 1, for n up to 1,000. */
export function findNRooksSolution(n: number): number[][] {
  const matrix = solve.findNRooksSolution(n)
  foundForRooks.add(matrix)
  return matrix
}

let displayed: HTMLElement | undefined

/**
 * Shows a matrix at the end of the page, in place of the one that was shown before. Its pieces are
 * queens, unless `piece` says otherwise or it came from this `findNRooksSolution`. Where there is no
 * page it does nothing, so solvers that call it also run in Node.
 */
export function displayBoard(matrix: number[][], piece?: Piece): void {
  if (typeof document === 'undefined') return
  const model = boardOf(matrix)
  // `solutions.forEach(displayBoard)` passes an index.
  if (typeof piece !== 'string') {
    piece = foundForRooks.has(matrix) ? 'rook' : 'queen'
    const suitsOnlyRooks = model.hasAnyQueensConflicts() && !model.hasAnyRooksConflicts()
    if (piece === 'queen' && suitsOnlyRooks) console.info(ROOKS_HINT)
  }
  const element = new BoardView({ model, piece }).render()
  const show = (): void => {
    if (displayed?.isConnected) displayed.replaceWith(element)
    else document.body.append(element)
    displayed = element
  }
  if (document.body) show()
  else document.addEventListener('DOMContentLoaded', show)
}

function boardOf(matrix: number[][] | { n: number }): Board {
  const refuse = (fault: string): never => {
    throw new TypeError(
      `displayBoard needs a square matrix of 0 and 1, such as board.rows(), but ${fault}`,
    )
  }
  if (!Array.isArray(matrix)) {
    return matrix?.n === undefined ? refuse(`got ${kindOf(matrix)}`) : new Board(matrix)
  }
  for (const [row, cells] of matrix.entries()) {
    if (typeof cells?.length !== 'number' || typeof cells === 'string') {
      refuse(`row ${row} is ${kindOf(cells)}`)
    }
    if (cells.length !== matrix.length) {
      refuse(`row ${row} has length ${cells.length}, and the matrix ${matrix.length}`)
    }
    // Both "0" and "." would be drawn as pieces.
    const text = Array.from(cells).find((cell) => cell && typeof cell === 'string')
    if (text) refuse(`row ${row} holds the string "${text}"`)
  }
  return new Board(matrix)
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value)
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`
}
