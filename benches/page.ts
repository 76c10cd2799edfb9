// The page in Chromium at top speed: steps a second, frame times and memory.
import { chromium, type Page } from '@playwright/test'
import { serveFolder } from '../bin/server.ts'
import { launchOptions } from '../scripts/chromium.ts'
import { plainSearch } from './plain-search.ts'
import { figure, heading, ratio } from './report.ts'

const FRAME_MS = 1000 / 60
const PLAY_MS = 5000
const MEMORY_MINUTES = Number(process.env.BENCH_MINUTES ?? 10)

/** Four side panels share two places, so "every panel" takes two links. */
const PANEL_SETS = [
  ['tree', 'code', 'state', 'conflicts'],
  ['state', 'conflicts', 'tree', 'code'],
].map((side) => [
  ...side,
  'board',
  'reason',
  'controls',
  'timeline',
  'solutions',
  'compare',
  'settings',
])

interface Play {
  /** From each frame to the next. */
  gaps: number[]
  /** From the start of each frame until its script, layout and paint are done. */
  work: number[]
  steps: number
  milliseconds: number
}

export async function run(): Promise<void> {
  const site = await serveFolder('dist')
  const browser = await chromium.launch(launchOptions())
  const open = async (link: string): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
    await page.addInitScript(beforeThePage)
    await page.goto(`${site.url}#${link}`)
    await page.getByText(/Step 0 of|too many to measure/).waitFor()
    await page.getByRole('button', { name: 'More' }).click()
    await page.getByLabel('Run to the end').check()
    // The panels' workers finish first, as they would while a teacher introduces the board.
    while (page.workers().length > 0)
      await new Promise((closed) => page.workers()[0].once('close', closed))
    return page
  }
  try {
    await speed(await open('n=12&speed=max'))
    // At top speed n = 8 is over in a few frames, so it plays at a pace that lasts.
    for (const [n, pace] of [
      [8, 1000],
      [32, 'max'],
    ]) {
      for (const panels of PANEL_SETS) {
        heading(`Frames at n = ${n}, speed ${pace}, ${panels[0]} and ${panels[1]} in front`)
        const page = await open(`n=${n}&speed=${pace}&panels=${panels}`)
        frames(await page.evaluate(play, PLAY_MS))
        await page.close()
      }
    }
    await memory(await open('n=32&speed=max'))
  } finally {
    await browser.close()
    site.close()
  }
}

async function speed(page: Page): Promise<void> {
  heading('The page at top speed, n = 12')
  const plain = await page.evaluate(`(() => {
    const search = ${plainSearch}
    return Math.max(...[1, 2, 3].map(() => {
      const start = performance.now()
      return search(12).tried / (performance.now() - start)
    }))
  })()`)
  const played = await page.evaluate(play, PLAY_MS)
  const rate = played.steps / played.milliseconds
  figure('plain JavaScript in the same tab', Number(plain) / 1000, 'million squares tried a second')
  figure('the page, drawing as it goes', rate / 1000, 'million steps a second')
  ratio('the page against plain JavaScript', rate / Number(plain), { atLeast: 1 })
  frames(played)
  await page.close()
}

function frames({ gaps, work, milliseconds }: Play): void {
  const percentile95 = [...work].sort((a, b) => a - b)[Math.floor(work.length * 0.95)]
  figure('frames', (gaps.length / milliseconds) * 1000, 'a second', { atLeast: 59 })
  const onTime = gaps.filter((gap) => gap < 1.5 * FRAME_MS).length
  figure('frames on time', (100 * onTime) / gaps.length, '%', { atLeast: 95 })
  ratio('95th percentile of a frame’s work against its budget', percentile95 / FRAME_MS, {
    atMost: 0.75,
  })
}

async function memory(page: Page): Promise<void> {
  heading(`Memory over ${MEMORY_MINUTES} minutes at top speed, n = 32 (set BENCH_MINUTES for less)`)
  const devtools = await page.context().newCDPSession(page)
  const megabytes = async (): Promise<number> => {
    await devtools.send('HeapProfiler.collectGarbage')
    const { usedSize } = await devtools.send('Runtime.getHeapUsage')
    return (usedSize + Number(await page.evaluate('wasmMemory.buffer.byteLength'))) / 2 ** 20
  }
  const playFor = (share: number): Promise<number> =>
    page.evaluate(`(${play})(${MEMORY_MINUTES * 60_000 * share}).then(({ steps }) => steps)`)
  await playFor(0.1)
  const early = await megabytes()
  const steps = await playFor(0.9)
  const late = await megabytes()
  figure('heap and wasm memory after a tenth of the time', early, 'MB')
  figure(`at the end, ${(steps / 1e9).toFixed(1)} billion steps later`, late, 'MB')
  ratio('the end against the beginning', late / early, { atMost: 1.1 })
}

/** Runs in the page: plays for a time, starting again whenever the search ends. */
async function play(milliseconds: number): Promise<Play> {
  const viewer = document.querySelector('n-queens') as HTMLElement & {
    step: number
    playing: boolean
    play(): void
    pause(): void
  }
  const played: Play = { gaps: [], work: [], steps: 0, milliseconds: 0 }
  const afterPaint = new MessageChannel()
  let last = await new Promise(requestAnimationFrame)
  let step = viewer.step
  afterPaint.port1.onmessage = ({ data }) => played.work.push(performance.now() - data)
  while (played.milliseconds < milliseconds) {
    if (!viewer.playing) viewer.play()
    const now = await new Promise(requestAnimationFrame)
    afterPaint.port2.postMessage(now)
    played.gaps.push(now - last)
    played.milliseconds += now - last
    played.steps += Math.max(viewer.step - step, 0)
    last = now
    step = viewer.step
  }
  viewer.pause()
  afterPaint.port1.close()
  return played
}

/** Keeps hold of the wasm's memory, which the page has no reason to expose. tsx needs `__name`. */
const beforeThePage = `
  globalThis.__name = (named) => named
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) {
      super(...parts)
      globalThis.wasmMemory ??= Object.values(this.exports).find((one) => one instanceof WebAssembly.Memory)
    }
  }`
