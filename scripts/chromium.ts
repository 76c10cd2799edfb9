import { existsSync } from 'node:fs'
import { chromium, type LaunchOptions } from '@playwright/test'
import { installWithApt } from './install.ts'
import { attempt, Failure, say, tool, which } from './shell.ts'

const DOWNLOAD_TIMEOUT_MS = 180_000

function findChromium(): string | undefined {
  if (process.env.CHROMIUM) return process.env.CHROMIUM
  return [
    // The shell draws no browser around each page, which takes a third off the time of the tests.
    which('chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find((path) => path !== undefined && existsSync(path))
}

/** How the tests and the benchmarks start Chromium. An emulated GPU is slower than none. */
export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-quic', '--disable-gpu'] }
}

/** Gets a Chromium, if this machine has none. */
export function setUpChromium(): void {
  if (findChromium()) return
  say("Downloading Playwright's Chromium")
  attempt(...tool('playwright', 'install', '--no-shell', 'chromium'), {
    timeout: DOWNLOAD_TIMEOUT_MS,
  })
  if (findChromium()) return
  installWithApt(['chromium-headless-shell', 'fonts-noto-cjk'])
  if (findChromium()) return
  throw new Failure(
    'The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install ' +
      'chromium), or set CHROMIUM to the path of its program.',
  )
}
