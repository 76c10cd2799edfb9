// Work that cannot be foreseen ends at its budget in docs/api.md. Each takes some seconds.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { solutions, solve } from 'nqueens-viewer'
import { squaresWhere } from './support.js'

test('solve gives up on a board with many closed diagonals, and says where to go on', () => {
  const majors = [-20, -19, -10, -6, -5, -2, -1, 3, 4, 8, 11, 18, 20]
  const minors = [11, 12, 21, 23, 36, 37, 42, 47, 51]
  const isClosed = (row, col) => majors.includes(col - row) || minors.includes(col + row)
  assert.throws(() => solve({ n: 32, blocked: squaresWhere(32, isClosed) }), {
    name: 'RangeError',
    message: /2000000 positions.*nqueens-viewer solve/,
  })
})

test('solutions gives up on 32 queens on squares of one colour, and then is over', () => {
  const found = solutions({ n: 32, blocked: squaresWhere(32, (row, col) => (row + col) % 2) })
  assert.throws(() => found.next(), { name: 'RangeError', message: /500000000 boards/ })
  assert.equal(found.next().done, true)
})
