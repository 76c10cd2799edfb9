import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { chromium } from '@playwright/test'
import { launchOptions } from '../../scripts/setup/chromium.ts'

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
