// No name that a release has promised may go missing, and none is exported by accident.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { Board, Solver } from 'nqueens-viewer'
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
  ]) {
    assert.deepEqual(
      words(names).filter((name) => !(name in object)),
      [],
    )
  }
})

test('the commands keep their flags', () => {
  for (const [command, flags] of Object.entries(released.commands)) {
    const { status, stdout } = cli([command, '--help'])
    assert.equal(status, 0, command)
    assert.deepEqual(
      words(flags).filter((flag) => !stdout.includes(`--${flag}`)),
      [],
      command,
    )
  }
})
