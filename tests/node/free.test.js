import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Board, Run, Solver } from 'nqueens-viewer'

test('an object that is used after free() says so, and may be freed again', () => {
  const [board, solver, run] = [Board, Solver, Run].map((Class) => new Class({ n: 4 }))
  for (const object of [board, solver, run, board, solver, run]) object.free()
  assert.throws(() => board.togglePiece(0, 0), /This Board cannot be used after free\(\)/)
  assert.throws(() => solver.index, /This Solver cannot be used after free\(\)/)
  for (const use of [() => run.next(), () => run.pieces])
    assert.throws(use, /This Run cannot be used after free\(\)/)
})
