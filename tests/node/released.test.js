// No name that a release has promised may go missing, and none is exported by accident.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { Board, Run, Solver } from 'nqueens-viewer'
import { Board as SprintBoard } from 'nqueens-viewer/sprint'
import { pages } from '../support/docs.js'
import { cli, repositoryPath } from './support.js'

const released = JSON.parse(
  readFileSync(repositoryPath('tests/fixtures/released/names.json'), 'utf8'),
)
const words = (text) => text.split(' ').filter(Boolean)
const docs = pages.map(({ text }) => text).join('\n')

for (const [entry, names] of Object.entries(released.exports)) {
  test(`${entry} exports the promised names, and the docs have each`, async () => {
    assert.deepEqual(Object.keys(await import(entry)).sort(), words(names).sort())
    assert.deepEqual(
      words(names).filter((name) => !docs.includes(name)),
      [],
    )
  })
}

test('the classes keep their members', () => {
  for (const [object, names] of [
    [new Board({ n: 1 }), `${released.board} ${released.queries}`],
    [new SprintBoard({ n: 1 }), `${released.sprintBoard} ${released.queries}`],
    [new Solver({ n: 1 }), released.solver],
    [new Run({ n: 1 }), released.run],
  ]) {
    assert.deepEqual(
      words(names).filter((name) => !(name in object)),
      [],
    )
  }
})

for (const [command, flags] of Object.entries(released.commands)) {
  test(`${command} takes its flags, and its help has each`, () => {
    // The first flag that is refused is the one named, so all before the last were taken.
    const { status, stderr } = cli([command, ...words(flags), '--no-such-flag'])
    assert.equal(status, 2)
    assert.match(stderr, /Unknown option '--no-such-flag'/)

    const inHelp = cli([command, '--help']).stdout.match(/(?<![\w-])--?[a-z][a-z-]*/g)
    const names = words(flags).map((flag) => /^--[a-z-]+|^-[a-z]/.exec(flag)[0])
    assert.deepEqual(
      names.filter((name) => !inHelp.includes(name)),
      [],
    )
  })
}

test('the help and the version keep both their flags', () => {
  for (const flag of ['--help', '-h']) assert.match(cli([flag]).stdout, /^Usage: /)
  for (const flag of ['--version', '-V']) assert.match(cli([flag]).stdout, /^\d+\.\d+\.\d+/)
})
