import * as lit from 'lit'
import * as NQueens from '../engine/index.ts'
import * as kit from '../viewer/kit.ts'
import '../viewer/index.ts'

// Classic scripts cannot import each other, so the add-ons find what they share under a symbol.
Object.assign(globalThis, { NQueens, [Symbol.for('nqueens-viewer')]: { kit, lit } })
