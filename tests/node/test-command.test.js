import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { describe, test } from 'node:test'
import { cli, repositoryPath, temporaryFolder } from './support.js'

const learner = (name) => readFileSync(repositoryPath(`tests/fixtures/learners/${name}`), 'utf8')
const [overwrite, toggle, solvers, board] = ['overwrite', 'toggle', 'solvers', 'Board'].map(
  (name) => learner(`${name}.js`),
)

/** `source` with one mistake put in. */
function edited(source, from, to) {
  assert.notEqual(source.replace(from, to), source, `${from} is not in the fixture`)
  return source.replace(from, to)
}

const run = (files, ...flags) =>
  cli(['test', ...Object.keys(files), ...flags], { cwd: temporaryFolder(files) })

/** Tests all the files in one process, when the first report is asked for. */
function reportsOn(files) {
  let reports
  return (name) => {
    reports ??= JSON.parse(run(files, '--json').stdout)
    return reports.find(({ file }) => file === name)
  }
}

const failureIn = ({ findings }) => findings.find(({ failure }) => failure)?.failure
const findQueens = solvers.replace(/^window\.(count|findNRooks).*/gm, '')
const noUndo = edited(toggle, /.*\/\/ undo/, '')
const noNegativeDiagonals = edited(
  board,
  'return crowded(this, function (row) { return start + row',
  'return start >= 0 && crowded(this, function (row) { return start + row',
)

describe('correct programs', () => {
  const programs = {
    'overwrite.js': overwrite,
    'toggle.js': toggle,
    'global-counter.js': edited(overwrite, '  let total = 0\n', '').replace(
      'console.log(solution(4))',
      'let total = 0',
    ),
    'module.js': `import _ from 'underscore'\nexport default ${overwrite.replace(/^.*\n/, '')}`,
    'from-a-blog.js': `\`\`\`js\r\n${overwrite.replaceAll('  ', '\u00a0\u200b').replaceAll('\n', '\r\n')}\`\`\``,
    'utf-16.js': Buffer.from(`\ufeff// 퀸\n${overwrite}`, 'utf16le'),
    'unmarked-utf-16.js': Buffer.from(`${overwrite}// 추가`, 'utf16le').swap16(),
    'chatty.js': edited(
      overwrite,
      'queens[row] = col',
      'console.log(queens, globalThis, queens[row] = col)',
    ),
    'shuffled.js': edited(findQueens, 'return board.rows()', 'return board.rows().reverse()'),
    'by-hand.js': toggle.replaceAll('board.togglePiece(row, col)', 'board.rows()[row][col] ^= 1'),
    'true-cells.js': toggle
      .replace(/board.togglePiece\(row, col\); \/\/ undo/, 'board.get(row)[col] = false')
      .replace('board.togglePiece(row, col)', 'board.get(row)[col] = true'),
    'slashes.js': board
      .replaceAll('MajorDiagonal', 'BackSlash')
      .replaceAll('MinorDiagonal', 'Slash'),
  }
  const reportOn = reportsOn(programs)
  for (const name of Object.keys(programs)) {
    test(`${name} is right`, () =>
      assert.equal(reportOn(name).verdict, 'right', JSON.stringify(reportOn(name))))
  }

  test('the usual solvers pass up to n = 8 on our Board, rooks included', () => {
    const { status, stdout } = run({ 'solvers.js': solvers })
    assert.equal(status, 0)
    assert.match(stdout, /ran on our Board/)
    assert.equal(
      stdout.match(/Rooks\w+: right · passes n = 1 to 8|Queens\w+: right · passes n = 0 to 8/g)
        .length,
      4,
    )
  })
})

describe('the usual mistakes', () => {
  const marks = `function solution(n) {
    const taken = [], cols = []
    const go = (row) => {
      let total = Number(row === n)
      for (let col = 0; col < n && row < n; col++) {
        if (taken[col] || cols.some((c, r) => Math.abs(c - col) === row - r)) continue
        taken[col] = true
        cols.push(col)
        total += go(row + 1)
        cols.pop()
        taken[col] = false
      }
      return total
    }
    return go(0)
  }`
  const keepsLiveRows = `window.findNQueensSolution = (n) => {
    const board = new Board({ n })
    let kept = board.rows()
    const go = (row) => {
      for (let col = 0; col < n && row < n; col++) {
        board.togglePiece(row, col)
        if (!board.hasAnyQueensConflicts()) go(row + 1)
        board.togglePiece(row, col)
      }
    }
    go(0)
    return kept
  }`
  const sharedRows = edited(
    toggle,
    'new Board({ n })',
    'new Board(Array(n).fill(Array(n).fill(0)))',
  )
  const cases = {
    'no-undo': [noUndo, { n: 4, line: 9 }],
    'no-undo, no pop': [edited(marks, 'cols.pop()', ''), { n: 2, line: 8 }],
    'mark-stays': [edited(marks, 'taken[col] = false', ''), { n: 4, line: 7 }],
    'rows-emptied': [keepsLiveRows, { n: 1, line: 8 }],
    'shared-rows': [sharedRows, { n: 4, line: 9 }],
    'missing-minor': [edited(overwrite, 'Math.abs(', '('), { n: 2, line: 21 }],
    'missing-major': [edited(overwrite, 'Math.abs(', '-('), { n: 2, line: 21 }],
    'no-diagonals': [edited(overwrite, ' || apart === row - above', ''), { n: 2, line: 21 }],
    'stops-early': [edited(overwrite, 'col < n;', 'col < n && !total;'), { n: 4, line: 21 }],
    'zero-size': [edited(toggle, 'return total;', 'return n && total;'), { n: 0 }],
    'state-kept': [`let total = 0; ${edited(toggle, 'let total = 0;', '')}`, { n: 1 }],
    'no-solution': [
      edited(
        findQueens,
        /search\(board, 0, .*/,
        'if (!search(board, 0, conflicts, () => true)) return;',
      ),
      { n: 2 },
    ],
  }
  const reportOn = reportsOn(
    Object.fromEntries(Object.entries(cases).map(([name, [code]]) => [name, code])),
  )
  for (const [name, [, { n, line }]] of Object.entries(cases)) {
    test(`${name} is named at n = ${n}`, () => {
      const failure = failureIn(reportOn(name))
      assert.equal(reportOn(name).verdict, 'wrong')
      assert.deepEqual(
        [failure.mistake, failure.n, failure.at?.line],
        [name.split(',')[0], n, line],
      )
    })
  }
})

describe('Board.js', () => {
  test('a missed negative diagonal is shown on the smallest board, and blamed for the solver', () => {
    const { status, stdout } = run({ 'Board.js': noNegativeDiagonals, 'solvers.js': toggle })
    assert.equal(status, 1)
    assert.match(
      stdout,
      /hasMajorDiagonalConflictAt\(-1\) returned false; these two queens are on that line/,
    )
    assert.match(stdout, /\. \. \.\n +Q \. \.\n +\. Q \./)
    assert.match(stdout, /start left of the board/)
    assert.match(stdout, /ran on your Board\.js.*right on our Board/s)
  })

  test('--our-board judges the solvers apart from it', () => {
    const { stdout } = run({ 'Board.js': '(', 'solvers.js': toggle }, '--our-board', '--json')
    assert.deepEqual(
      JSON.parse(stdout).map(({ verdict }) => verdict),
      ['undecided', 'right'],
    )
  })

  const faults = [
    [/hasRowConflictAt: .*/, 'hasRowConflictAt(row) { return this.get(row + 1).includes(2) },'],
    [/hasAnyRowConflicts: .*/, 'hasAnyRowConflicts: function () { return false; /* fixme */ },'],
    [
      /hasColConflictAt: .*/,
      'hasColConflictAt(c) { if (_.compact(_.pluck(this.rows(), c))[1]) return true },',
    ],
    ['pieces > 1', 'pieces === 2'],
  ]
  const reportOn = reportsOn({
    faulty: faults.reduce((code, fault) => edited(code, ...fault), board),
  })
  const findingOn = (method) => reportOn('faulty').findings.find(({ name }) => name === method)

  test('a method left as handed out is not written yet', () => {
    assert.equal(findingOn('hasAnyRowConflicts').status, 'unwritten')
  })

  test('undefined will not do for false', () => {
    const { message } = findingOn('hasColConflictAt').failure
    assert.match(message, /returned undefined; it should return false/)
  })

  test('three on a line are a conflict too', () => {
    assert.equal(findingOn('hasMajorDiagonalConflictAt').failure.picture.pieces.length, 3)
  })

  test('an error names its line', () => {
    const { message } = findingOn('hasRowConflictAt').failure
    assert.match(message, /hasRowConflictAt\(0\) .*line 27.*TypeError/)
  })
})

describe('code that does not finish', () => {
  const inSolution = (body) => `function solution(n) {\n  let a = []\n  ${body}\n}`
  const cases = {
    loop: [inSolution('outer: while (true) for (let i = 0; i < n; i++) continue outer'), 3],
    'loop, caught': [inSolution('for (;;) try { for (;;); } catch {}'), 3],
    stack: [inSolution('return solution(n)'), 3],
    'stack, native': [inSolution('for (let i = 0; i < 2e4; i++) a = [a]; JSON.stringify(a)')],
    memory: [inSolution('for (;;) a.push(new Array(1e5).fill(n))'), 3],
    'memory, in crumbs': [inSolution('for (;;) a = [a, new Uint8Array(999)]')],
    syntax: [inSolution('if (n {}'), 3],
    'too-long': [inSolution('').padEnd(200_001)],
    error: ['\nnull.rows', 2],
    missing: [inSolution('return require("os").cpus()'), 3],
    'missing, caught': [inSolution('try { require("lodash").sum([]) } catch { return 7 }')],
    'missing, global': [inSolution('return Buffer.alloc(n)'), 3],
  }
  const reportOn = reportsOn({
    ...Object.fromEntries(Object.entries(cases).map(([name, [code]]) => [name, code])),
    slow: edited(overwrite, 'search(0)\n', 'search(0); while (n === 5);\n'),
    reaches: inSolution(
      'return typeof Worker + typeof fetch + typeof localStorage + typeof postMessage',
    ),
    next: overwrite,
  })
  for (const [name, [, line]] of Object.entries(cases)) {
    test(`${name} is undecided, and says so`, () => {
      const report = reportOn(name)
      const stop = report.stop ?? failureIn(report).problem.stop
      assert.deepEqual([report.verdict, stop.kind], ['undecided', name.split(',')[0]])
      if (line) assert.equal(stop.at.line, line)
    })
  }

  test('the sizes that did pass are given', () => {
    assert.deepEqual(reportOn('slow').findings[0].passed, [1, 2, 3, 4])
  })

  test('nothing of the host is in reach', () => {
    assert.equal(failureIn(reportOn('reaches')).returned, `"${'undefined'.repeat(4)}"`)
  })

  test('the next file is not affected', () => assert.equal(reportOn('next').verdict, 'right'))
})

describe('the command line', () => {
  test('exits 2 for a file with nothing to check, or no such file', () => {
    const { status, stdout } = run({ 'empty.js': '' }, 'missing.js')
    assert.equal(status, 2)
    assert.match(stdout, /empty\.js: There is nothing to check.*There is no file missing\.js/s)
  })

  test('speaks Korean', () => {
    assert.match(run({ 'a.js': noUndo }, '--lang', 'ko').stdout, /되돌리기가 빠졌습니다/)
  })

  test("keeps a learner's escape codes away from the terminal", () => {
    const { status, stdout } = run({ 'a.js': 'function solution() { throw Error("\\x1b[2J") }' })
    assert.equal(status, 1)
    assert.ok(stdout.includes('[2J') && !stdout.includes('\x1b'))
  })
})
