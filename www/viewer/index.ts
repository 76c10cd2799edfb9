// `nqueens-viewer/element`: defines <n-queens> where there is a document.
import { NQueensElement } from './element/n-queens.ts'

export type { Description } from './description/description.ts'
export type { NQueensEventMap } from './element/n-queens.ts'
export type { NQueensProps } from './react.ts'
export { NQueensElement }

declare global {
  interface HTMLElementTagNameMap {
    'n-queens': NQueensElement
  }
}

if (typeof document !== 'undefined' && !customElements.get('n-queens')) {
  customElements.define('n-queens', NQueensElement)
}
