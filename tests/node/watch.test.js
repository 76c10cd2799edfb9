import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { differenceIn, faultsOf, firstDifference, STYLES } from '../support/seeded-faults.js'
import { cli, repositoryPath, temporaryFolder } from './support.js'

const program = (name) => readFileSync(repositoryPath(`tests/fixtures/programs/${name}`), 'utf8')
const run = (files, ...flags) =>
  cli(['test', ...Object.keys(files), ...flags], { cwd: temporaryFolder(files) })
const findingsOn = (files) =>
  JSON.parse(run(files, '--json').stdout).map(({ findings }) => findings[0])

test('the first queen that is attacked is named, with her attacker and the line', () => {
  const findings = findingsOn({
    'marks.js': program('shared-marks.js'),
    'neighbours.js': program('neighbours-only.js'),
  })
  for (const { failure } of findings) {
    assert.deepEqual(failure.picture.pieces.join(' '), '0,0 1,4 2,1 3,3')
    assert.deepEqual(failure.picture.attack, { from: [0, 0], target: [3, 3], line: 'major' })
    assert.match(failure.hint, /3 rows away/)
  }
  assert.deepEqual(
    findings.map(({ failure }) => failure.at.line),
    [13, 5],
  )
})

test('a safe square that is never tried is drawn, and no missing undo is guessed', () => {
  const { stdout } = run({ 'early.js': program('returns-early.js') })
  assert.match(stdout, /row 1, column 3 is safe, but the search never tries it\. \(line 5\)/)
  assert.match(stdout, /Q \. \. \.\n +\. \. \. \?\n/)
  assert.doesNotMatch(stdout, /undo/)
})

test('a search that differs but is right is not blamed for a wrong sum', () => {
  const miscounts = (source) => source.replace('return go(0)', 'return go(0) + (n > 3)')
  const findings = findingsOn({
    'backwards.js': miscounts(STYLES.flags.replace('c = 0; c < n; c++', 'c = n - 1; c >= 0; c--')),
    'half.js': STYLES.flags
      .replace('c < n;', 'c < (r || n % 2 ? n : n / 2);')
      .replace('return go(0)', 'return go(0) * (n % 2 ? 1 : 3)'),
    'late.js': program('never-prunes.js').replace('return c}', 'return c + (n > 3)}'),
  })
  assert.deepEqual(
    findings.map(({ failure }) => [failure.n, failure.parting]),
    Array(3).fill([4, undefined]),
  )
})

test('one seeded fault of each style is placed where plain Node places it', () => {
  const files = Object.fromEntries(
    Object.keys(STYLES).map((style) =>
      faultsOf(style).find(([name]) =>
        /^(stack|sets|counts)-11-|^(overwrite|matrix|flags|copies)-10-|^masks-5-/.test(name),
      ),
    ),
  )
  for (const [at, { failure }] of findingsOn(files).entries()) {
    const [name, source] = Object.entries(files)[at]
    assert.deepEqual(differenceIn(failure.parting), firstDifference(source, failure.n), name)
  }
})

test('a slow program is right, and is told why it is slow', () => {
  const [late, scans, flags] = findingsOn({
    'late.js': program('never-prunes.js'),
    'scans.js': STYLES.overwrite,
    'flags.js': STYLES.flags,
  })
  const told = ({ status, pace }) => [status, pace?.placements, pace?.needed, pace?.cure]
  assert.deepEqual(told(late), ['right', 109_600, 2056, 'check-first'])
  assert.deepEqual(told(scans), ['right', 15_720, 2056, 'flags'])
  assert.deepEqual(told(flags), ['right', undefined, undefined, undefined])
  assert.ok(late.pace.work > scans.pace.work)
  assert.match(late.notes.join(' '), /109,600 placements.*2,056.*#n=8&strategy=check-first/)
})
