import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { chromium, expect } from '@playwright/test'
import { serveFolder } from '../../bin/server.ts'
import { launchOptions } from '../../scripts/chromium.ts'
import { repositoryPath } from '../node/support.js'

export const viewerScript = () => readFileSync(repositoryPath('dist/nqueens.js'))

/** Runs a program that has to succeed, and gives what it printed. */
export function run(program, args, options) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    ...options,
  })
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${error ?? stdout + stderr}`)
  return stdout
}

/** Opens an address in a Chromium that closes when the test ends. It can load nothing remote. */
export async function open(t, url) {
  const browser = await chromium.launch(launchOptions())
  t.after(() => browser.close())
  const page = await browser.newPage({ locale: 'en-US' })
  await page.route(/^https:/, (route) => route.abort())
  await page.goto(url)
  return page
}

/** Serves a built site, and presses Step in the viewer of the page at `path`. */
export async function expectToStep(t, folder, path) {
  const site = await serveFolder(folder)
  t.after(() => site.close())
  const page = await open(t, site.url + path)
  await page.getByRole('button', { name: 'Step', exact: true }).click()
  await expect(page.locator('n-queens')).toHaveJSProperty('step', 1)
}
