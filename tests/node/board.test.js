import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Board } from 'nqueens-viewer'

/** The queries that are true, out of all that take no argument or an index near the board. */
function trueQueries(board) {
  const names = Object.getOwnPropertyNames(Board.prototype)
  const indices = Array.from({ length: 21 }, (_, at) => at - 10)
  return [
    ...names.filter((name) => name.endsWith('Conflicts') && board[name]()),
    ...names
      .filter((name) => name.endsWith('At'))
      .flatMap((name) =>
        indices.filter((index) => board[name](index)).map((index) => `${name}(${index})`),
      ),
  ].sort()
}

for (const [second, expected] of [
  [
    [2, 0],
    ['hasAnyRooksConflicts', 'hasAnyRowConflicts', 'hasRowConflictAt(2)'],
  ],
  [
    [0, 1],
    ['hasAnyColConflicts', 'hasAnyRooksConflicts', 'hasColConflictAt(1)'],
  ],
  [
    [3, 2],
    [
      'hasAnyBackSlashConflicts',
      'hasAnyMajorDiagonalConflicts',
      'hasBackSlashConflictAt(-1)',
      'hasMajorDiagonalConflictAt(-1)',
    ],
  ],
  [
    [0, 3],
    [
      'hasAnyMinorDiagonalConflicts',
      'hasAnySlashConflicts',
      'hasMinorDiagonalConflictAt(3)',
      'hasSlashConflictAt(3)',
    ],
  ],
]) {
  test(`pieces on 2,1 and ${second} answer ${expected.at(-1)} and its like`, () => {
    const board = new Board({ n: 4 })
    board.togglePiece(2, 1)
    assert.deepEqual(trueQueries(board), [])
    board.togglePiece(...second)
    assert.deepEqual(trueQueries(board), [...expected, 'hasAnyQueensConflicts'].sort())
  })
}

test('a matrix is copied in and out, and its lines in conflict are listed', () => {
  const matrix = [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
  ]
  const board = new Board(matrix)
  matrix[0][0] = 1
  assert.deepEqual(board.rows(), [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
  ])
  assert.deepEqual(board.conflicts(), [
    {
      kind: 'major',
      index: -1,
      ends: [
        [1, 0],
        [2, 1],
      ],
    },
  ])
  assert.deepEqual(board.conflicts('rook'), [])
  assert.deepEqual(
    [board.hasAnyQueenConflictsOn(1, 0), board.hasAnyRooksConflictsOn(1, 0)],
    [true, false],
  )
})

test('wrong arguments are named, and the board still works', () => {
  const board = new Board({ n: 4 })
  const cyclic = {}
  cyclic.self = cyclic
  for (const [call, name, message] of [
    [() => new Board({ n: -1 }), 'RangeError', /from 0 to 1000, but got -1/],
    [() => new Board({ n: 1001 }), 'RangeError', /got 1001/],
    [() => new Board({ n: 8.9 }), 'RangeError', /got 8\.9/],
    [() => new Board({ n: Number.NaN }), 'RangeError', /got NaN/],
    [() => new Board({ n: '8' }), 'TypeError', /got "8"/],
    [() => new Board({ n: 8n }), 'TypeError', /got 8n/],
    [() => new Board({ n: cyclic }), 'TypeError', /n must be/],
    [() => new Board(), 'TypeError', /got undefined/],
    [
      () => new Board([[0, 0], [0]]),
      'RangeError',
      /row 1 of the matrix must be an array of 2 cells/,
    ],
    [() => new Board([[2]]), 'RangeError', /row 0.* from 0 to 1, but got 2/],
    [() => board.togglePiece(4, 0), 'RangeError', /row must be .* 0 to 3, but got 4/],
    [() => board.hasRowConflictAt(0.5), 'RangeError', /got 0\.5/],
    [() => board.conflicts('king'), 'RangeError', /"queen" "rook", but got "king"/],
  ]) {
    assert.throws(call, { name, message })
  }
  board.togglePiece(3, 0)
  assert.deepEqual(board.rows()[3], [1, 0, 0, 0])
  assert.equal(new Board({ n: 1000 }).hasRowConflictAt(2 ** 40), false)
})
