import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { inspect } from 'node:util'
import * as sprint from 'nqueens-viewer/sprint'
import { repositoryPath, temporaryFolder } from './support.js'

const { Board, displayBoard } = sprint

/** Runs the sprint's specs after these scripts, as a bootcamp's `npm test` does. */
function mocha(scripts) {
  const setup = `
    globalThis.window = globalThis
    globalThis.expect = (await import(${JSON.stringify(import.meta.resolve('chai'))})).expect`
  const files = [join(temporaryFolder({ 'setup.mjs': setup }), 'setup.mjs'), ...scripts]
  const args = [...files.flatMap((file) => ['--require', file]), 'tests/sprint/specs.js']
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['node_modules/mocha/bin/mocha.js', '--reporter', 'json', '--timeout', '0', ...args],
    { cwd: repositoryPath(''), encoding: 'utf8' },
  )
  assert.notEqual(stdout, '', stderr)
  return JSON.parse(stdout)
}

describe('dist/sprint.js under mocha', () => {
  for (const [whose, scripts] of [
    ['its own', ['./dist/sprint.js']],
    ["a learner's", ['./dist/sprint.js', './tests/sprint/solvers.js']],
  ]) {
    it(`passes the specs with ${whose} solvers`, () => {
      const { failures, passes } = mocha(scripts)
      assert.deepEqual(failures, [])
      assert.ok(passes.length > 10)
    })
  }
})

describe('nqueens-viewer/sprint', () => {
  it('exports the sprint, with no document and no globals', () => {
    assert.deepEqual(Object.keys(sprint), [
      'Board',
      'BoardView',
      'countNQueensSolution',
      'countNQueensSolutions',
      'countNRooksSolutions',
      'displayBoard',
      'findNQueensSolution',
      'findNRooksSolution',
    ])
    assert.equal(globalThis.Board, undefined)
    assert.doesNotThrow(() => displayBoard([[1]]))
  })

  it('logs a hint for a board with no size', (t) => {
    const log = t.mock.method(console, 'log', () => {})
    const board = new Board()
    assert.match(log.mock.calls[0].arguments[0], /new Board\(\{ n: 4 \}\)/)
    assert.deepEqual([board.rows(), board.hasAnyQueensConflicts()], [[], false])
  })

  it('refuses a size that no board has, and goes on working', () => {
    const board = new Board([[1, 1], []])
    assert.throws(() => new Board({ n: 1001 }), /RangeError.*1000.*1001/)
    assert.throws(() => new Board({ n: 2.5 }), RangeError)
    assert.throws(() => new Board({ size: 4 }), /n must be/)
    assert.equal(board.hasRowConflictAt(0), true)
  })

  it('answers for its own rows, however they were changed and whoever asked between', () => {
    let seed = 1
    const below = (limit) => {
      seed = (seed * 48_271) % 2_147_483_647
      return seed % limit
    }
    for (let round = 0; round < 300; round++) {
      const games = [3, 3, 4].map((n) => ({ n, board: new Board({ n }), pieces: new Set() }))
      for (let turn = 0; turn < 30; turn++) {
        const { n, board, pieces } = games[below(3) && below(3)]
        const [row, col] = [below(n), below(n + 2) - 1]
        if (!pieces.delete(`${row},${col}`)) pieces.add(`${row},${col}`)
        if (below(20) > 0) board.togglePiece(row, below(2) ? col : `${col}`)
        else board.get(row)[col] = pieces.has(`${row},${col}`)
        if (below(3) === 0) continue
        const inRow = [...Array(n).keys()].filter((at) => pieces.has(`${row},${at}`))
        assert.equal(board.hasRowConflictAt(row), inRow.length > 1)
      }
    }
  })

  it('shows its rows to console.log and to a deep comparison', () => {
    const board = new Board({ n: 2 })
    board.togglePiece(0, 1)
    assert.match(inspect(board), /'0': \[ 0, 1 \]/)
    assert.notDeepEqual(board, new Board({ n: 2 }))
  })

  it('agrees with counting along each line, on every board of 3 × 3', () => {
    const lines = {
      Row: (row) => row,
      Col: (_, col) => col,
      MajorDiagonal: (row, col) => col - row,
      MinorDiagonal: (row, col) => col + row,
    }
    const squares = [0, 1, 2].flatMap((row) => [0, 1, 2].map((col) => [row, col]))
    for (let bits = 0; bits < 2 ** squares.length; bits++) {
      const pieces = squares.filter((_, at) => (bits >> at) & 1)
      const board = new Board({ n: 3 })
      for (const [row, col] of pieces) board.get(row)[col] = 1
      for (const [kind, indexOf] of Object.entries(lines)) {
        for (let index = -3; index <= 5; index++) {
          const expected = pieces.filter((square) => indexOf(...square) === index).length > 1
          assert.equal(board[`has${kind}ConflictAt`](index), expected)
        }
      }
    }
  })
})
