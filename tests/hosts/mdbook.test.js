import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { repositoryPath, temporaryFolder } from '../node/support.js'
import { theSnippet } from '../support/docs.js'
import { setUpMdBook } from './programs.ts'
import { open, run } from './support.js'

test('in an mdBook chapter, arrow keys on the board do not turn the page', async (t) => {
  setUpMdBook()
  const book = temporaryFolder()
  cpSync(repositoryPath('examples/mdbook'), book, { recursive: true })
  cpSync(repositoryPath('dist/nqueens.js'), join(book, 'nqueens.js'))
  assert.ok(readFileSync(join(book, 'book.toml'), 'utf8').includes(theSnippet('toml')))
  run('mdbook', ['build', book])

  const page = await open(t, pathToFileURL(join(book, 'book/backtracking.html')).href)
  await page.getByRole('gridcell').first().focus()
  await page.keyboard.press('ArrowRight')
  await expect(page.getByRole('gridcell').nth(1)).toBeFocused()
  await page.getByRole('button', { name: 'Step', exact: true }).click()
  await expect(page.locator('n-queens')).toHaveJSProperty('step', 1)

  await page.getByText('Put one queen in each row').click()
  await page.keyboard.press('ArrowRight')
  await expect(page).toHaveURL(/pruning/)
  await expect(page.locator('n-queens')).toHaveJSProperty('step', 9)
})
