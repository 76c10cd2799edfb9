// How soon there is a board, beside the first release, which is built from this repository's history.
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Browser, chromium } from '@playwright/test'
import { serveFolder } from '../bin/server.ts'
import { launchOptions } from '../scripts/chromium.ts'
import { cachePath } from '../scripts/install.ts'
import { run as runProgram, say } from '../scripts/shell.ts'
import { inNewProcess } from './new-process.ts'
import { figure, heading, ratio } from './report.ts'

const RELEASE = '36ad71db22984992049e4281f5ec57d4df076145'
const ROUNDS = 11
const SLOWDOWN = 4

export async function run(): Promise<void> {
  const folders = ['.', builtRelease()]
  heading(`From opening the page to its first board, with the CPU slowed ${SLOWDOWN} times`)
  const sites = await Promise.all(folders.map((folder) => serveFolder(join(folder, 'dist'))))
  const browser = await chromium.launch(launchOptions())
  try {
    await compare(sites, ({ url }) => timeFirstBoard(browser, url), 1)
  } finally {
    await browser.close()
    for (const site of sites) site.close()
  }
  heading('The first call in Node')
  await compare(folders, (folder) => timeFirstCall(folder).call, 1 / 3)
  heading('The import and the first call together')
  await compare(folders, (folder) => timeFirstCall(folder).total, 1)
}

/** Takes turns between this build and the release, so that both meet the same noise. */
async function compare<T>(
  both: T[],
  time: (one: T) => number | Promise<number>,
  atMost: number,
): Promise<void> {
  const times = both.map((): number[] => [])
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, one] of both.entries()) times[index].push(await time(one))
  }
  const [now, released] = times.map((all) => all.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)])
  figure(`this build, the median of ${ROUNDS}`, now, 'ms')
  figure(`the release ${RELEASE.slice(0, 7)}`, released, 'ms')
  ratio('this build against the release', now / released, { atMost })
}

/** Each page has a browser context of its own, and so nothing cached. */
async function timeFirstBoard(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  // A message sent from inside a frame arrives once that frame is painted.
  await page.addInitScript(`globalThis.firstBoard = (async () => {
    const square = () => document.querySelector('n-queens')?.shadowRoot?.querySelector('[role=gridcell]')
    do await new Promise(requestAnimationFrame)
    while (!square())
    const { port1, port2 } = new MessageChannel()
    await new Promise((painted) => { port1.onmessage = painted; port2.postMessage(0) })
    return performance.now()
  })()`)
  await page.goto(url, { waitUntil: 'commit' })
  const milliseconds = Number(await page.evaluate('firstBoard'))
  await page.close()
  return milliseconds
}

function timeFirstCall(cwd: string): { call: number; total: number } {
  const program = `
    const start = performance.now()
    const { Board } = await import('nqueens-viewer')
    const imported = performance.now()
    new Board({ n: 4 })
    const end = performance.now()
    console.log(JSON.stringify({ call: end - imported, total: end - start }))`
  return inNewProcess(program, cwd)
}

function builtRelease(): string {
  const folder = cachePath(`release-${RELEASE.slice(0, 7)}`)
  const complete = join(folder, 'complete')
  if (existsSync(complete)) return folder
  say(`Building the release into ${folder} (once; a few minutes)`)
  rmSync(folder, { recursive: true, force: true })
  runProgram('git', ['clone', '--quiet', '--no-checkout', '.', folder])
  runProgram('git', ['checkout', '--quiet', RELEASE], { cwd: folder })
  runProgram(process.execPath, ['scripts/run.js', 'build'], { cwd: folder })
  writeFileSync(complete, '')
  return folder
}
