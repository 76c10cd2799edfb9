import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Board, Solver } from 'nqueens-viewer'

test('an object that is used after free() says so, and may be freed again', () => {
  const [board, solver] = [new Board({ n: 4 }), new Solver({ n: 4 })]
  for (const object of [board, solver, board, solver]) object.free()
  assert.throws(() => board.togglePiece(0, 0), /This Board cannot be used after free\(\)/)
  assert.throws(() => solver.index, /This Solver cannot be used after free\(\)/)
})
