import assert from 'node:assert/strict'
import { cpSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { cliPath, repositoryPath, temporaryFolder } from '../node/support.js'
import { theSnippet } from '../support/docs.js'
import { setUpJupyter } from './programs.ts'
import { open, run } from './support.js'

test('the notebook runs, and its output is a working viewer', async (t) => {
  const cwd = temporaryFolder()
  cpSync(repositoryPath('examples/jupyter'), cwd, { recursive: true })
  const { cells } = JSON.parse(readFileSync(join(cwd, 'backtracking.ipynb'), 'utf8'))
  assert.equal(cells.at(-1).source.join(''), theSnippet('python').trim())
  symlinkSync(cliPath, join(cwd, 'nqueens-viewer'))
  const env = { ...process.env, PATH: [cwd, setUpJupyter(), process.env.PATH].join(delimiter) }
  run('jupyter', ['nbconvert', '--execute', '--to=html', 'backtracking.ipynb'], { cwd, env })

  const page = await open(t, pathToFileURL(join(cwd, 'backtracking.html')).href)
  const output = page.frameLocator('iframe')
  await output.getByRole('button', { name: 'Step', exact: true }).click()
  await expect(output.locator('n-queens')).toHaveJSProperty('step', 9)
})
