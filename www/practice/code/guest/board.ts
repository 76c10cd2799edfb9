import { Events } from '../../../sprint/events.ts'
import { lineNames, pieceMethods } from '../methods.ts'

/** The sandbox's one way out: a question for the core's `Referee`, then a mask for each row. */
declare const $ask: (question: number, first: number, second: number, ...rows: number[]) => boolean

type Attributes = Record<string, unknown> & Record<number, number[]> & { n: number }

const LARGEST = 32

/** Our `Board`, as the sprint's solvers use it. It keeps the rows; the core answers for them. */
export class Board extends Events {
  #attributes: Attributes = { n: 0 }
  /** The rows as masks. Once the rows have been handed out, they may change behind its back. */
  #masks: number[] | undefined

  constructor(source?: { n: number } | number[][]) {
    super()
    if (Array.isArray(source)) {
      Object.assign(this.#attributes, source, { n: source.length })
    } else if (source?.n !== undefined) {
      this.#attributes.n = source.n
      this.#masks = []
      for (let row = 0; row < source.n; row++) {
        this.#attributes[row] = new Array(source.n).fill(0)
        this.#masks[row] = 0
      }
    }
    if (this.#attributes.n > LARGEST)
      throw new RangeError(`a Board here has ${LARGEST} rows at most`)
  }

  get attributes(): Attributes {
    this.#masks = undefined
    return this.#attributes
  }

  get(key: string | number): unknown {
    return key === 'n' ? this.#attributes.n : this.attributes[key]
  }

  set(key: string | number | object, value?: unknown): this {
    Object.assign(this.attributes, typeof key === 'object' ? key : { [key]: value })
    return this.trigger('change')
  }

  toJSON(): Attributes {
    return { ...this.attributes }
  }

  rows(): number[][] {
    const { attributes } = this
    const rows = []
    for (let row = 0; row < attributes.n; row++) rows[row] = attributes[row]
    return rows
  }

  togglePiece(row: number, col: number): void {
    const cells = this.#attributes[row]
    if (!cells) throw new TypeError(`togglePiece(${row}, ${col}): the board has no row ${row}`)
    cells[col] = +!cells[col]
    if (this.#masks && col >= 0 && col < LARGEST) this.#masks[row] ^= 1 << col
    this.trigger('change')
  }

  _isInBounds(row: number, col: number): boolean {
    const { n } = this.#attributes
    return row >= 0 && row < n && col >= 0 && col < n
  }

  #readMasks(): number[] {
    const masks = []
    for (let row = 0; row < this.#attributes.n; row++) masks[row] = maskOf(this.#attributes[row])
    return masks
  }

  static {
    const define = (name: string, value: unknown): unknown =>
      Object.defineProperty(Board.prototype, name, { value, writable: true, configurable: true })
    const question = (code: number) =>
      function (this: Board, first: number, second: number): boolean {
        return $ask.apply(
          null,
          [code, first, second].concat(this.#masks ?? this.#readMasks()) as never,
        )
      }

    lineNames.forEach(([kind, names], code) => {
      for (const name of names) {
        define(`has${name}ConflictAt`, question(code))
        define(`hasAny${name}Conflicts`, question(4 + code))
        const sign = kind === 'major' ? -1 : 1
        if (kind === 'major' || kind === 'minor') {
          define(
            `_getFirstRowColumnIndexFor${name}On`,
            (row: number, col: number) => col + sign * row,
          )
        }
      }
    })
    for (const [code, { names }] of pieceMethods.entries()) define(names[0], question(8 + code))
    define('hasAnyQueenConflictsOn', question(10))
    define('hasAnyRooksConflictsOn', question(11))
  }
}

function maskOf(cells: number[]): number {
  let mask = 0
  for (let col = cells.indexOf(1); col >= 0; col = cells.indexOf(1, col + 1)) mask |= 1 << col
  return mask
}
