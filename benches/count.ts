import { execSync } from 'node:child_process'
import { chromium } from '@playwright/test'
import { count, type Puzzle, solution } from 'nqueens-viewer'
import { serveFolder } from '../bin/server.ts'
import { launchOptions } from '../scripts/chromium.ts'
import { browserNames, launch } from '../tests/hosts/webdriver.ts'
import { inNewProcess } from './new-process.ts'
import { plainSearch } from './plain-search.ts'
import { type BenchOptions, fastest, figure, heading, ratio } from './report.ts'

/** OEIS A000170. Every count that is timed is checked against it. */
const SOLUTIONS: Record<number, number> = {
  14: 365_596,
  15: 2_279_184,
  16: 14_772_512,
  17: 95_815_104,
  18: 666_090_624,
}

/** A peer this far behind the fastest one is not run at larger sizes, where it takes minutes. */
const HOPELESS = 4

const runsAt = (n: number): number => (n <= 16 ? 7 : n === 17 ? 3 : 2)

export async function run({ peers }: BenchOptions): Promise<void> {
  await againstPeers(peers)
  await againstPlainJavaScript(14)
  await withWorkers(17)
  await inBrowsers(17)
  await longCounts()
}

function verify(n: number, found: number | bigint): void {
  if (Number(found) !== SOLUTIONS[n]) throw new Error(`n = ${n} was counted as ${found}.`)
}

const warm = (n: number): Promise<number> => fastest(() => verify(n, solution(n)), runsAt(n))

/** The first call in a process also compiles the wasm and optimises it. */
function cold(n: number): number {
  const times = Array.from({ length: n <= 17 ? 3 : 1 }, () => {
    const [found, milliseconds] = inNewProcess<[number, number]>(`
      import { solution } from 'nqueens-viewer'
      const start = performance.now()
      console.log(JSON.stringify([solution(${n}), performance.now() - start]))`)
    verify(n, found)
    return milliseconds
  })
  return Math.min(...times)
}

function runPeer(peer: string, n: number): void {
  const output = execSync(peer.replaceAll('{n}', `${n}`), { encoding: 'utf8' })
  if (!output.match(/\d+/g)?.includes(`${SOLUTIONS[n]}`)) {
    throw new Error(`"${peer}" did not print ${SOLUTIONS[n]} for n = ${n}.`)
  }
}

async function againstPeers(peers: string[]): Promise<void> {
  const leads = { warm: [] as number[], cold: [] as number[] }
  let running = peers
  for (const n of [15, 16, 17, 18]) {
    heading(`Counting at n = ${n}, on one thread`)
    const times = { warm: await warm(n), cold: cold(n) }
    figure('solution(), warm', times.warm, 'ms')
    figure('solution(), cold', times.cold, 'ms')
    if (running.length === 0) continue

    const peerTimes: number[] = []
    for (const peer of running) {
      const time = await fastest(() => runPeer(peer, n), Math.min(3, runsAt(n)))
      figure(peer, time, 'ms')
      peerTimes.push(time)
    }
    const best = Math.min(...peerTimes)
    running = running.filter((_, index) => peerTimes[index] < HOPELESS * best)
    for (const state of ['warm', 'cold'] as const) {
      leads[state].push(best / times[state])
      ratio(`${state}, against the fastest peer`, best / times[state], { atLeast: 1 })
    }
  }
  heading('Counting against the fastest peer, n = 15 to 18')
  if (peers.length === 0)
    return console.log("  Not measured: name programs with --peer 'COMMAND {n}'.")
  ratio('warm, geometric mean', geometricMean(leads.warm), { atLeast: 3 })
  ratio('cold, geometric mean', geometricMean(leads.cold))
}

function geometricMean(values: number[]): number {
  return values.reduce((product, value) => product * value) ** (1 / values.length)
}

async function againstPlainJavaScript(n: number): Promise<void> {
  heading(`Counting against plain JavaScript at n = ${n}`)
  const plain = await fastest(() => verify(n, plainSearch(n).solutions), 1)
  const times = { warm: await warm(n), cold: cold(n) }
  figure('plain JavaScript', plain, 'ms')
  figure('solution(), warm', times.warm, 'ms')
  figure('solution(), cold', times.cold, 'ms')
  ratio('warm, against plain JavaScript', plain / times.warm, { atLeast: 800 })
  ratio('cold, against plain JavaScript', plain / times.cold)
}

async function withWorkers(n: number): Promise<void> {
  heading(`Counting in workers at n = ${n}, with their start`)
  const time = (workers: number) =>
    fastest(async () => verify(n, await count({ n }, { workers })), 5)
  const [one, two] = [await time(1), await time(2)]
  figure('one worker', one, 'ms')
  figure('two workers', two, 'ms')
  ratio('two workers against one', one / two, { atLeast: 1.8 })
}

async function inBrowsers(n: number): Promise<void> {
  heading(`Counting in browsers at n = ${n}, on one thread`)
  const node = await warm(n)
  figure('Node', node, 'ms')
  const timeOnce = `(start => [NQueens.solution(${n}), performance.now() - start])(performance.now())`

  async function measure(name: string, countOnce: () => Promise<unknown>): Promise<number> {
    const times: number[] = []
    while (times.length <= runsAt(n)) {
      const [found, milliseconds] = (await countOnce()) as [number, number]
      verify(n, found)
      times.push(milliseconds)
    }
    figure(`${name}, warm`, Math.min(...times), 'ms')
    figure(`${name}, cold`, times[0], 'ms')
    return Math.min(...times)
  }

  const site = await serveFolder('dist')
  try {
    const browser = await chromium.launch(launchOptions())
    try {
      const page = await browser.newPage()
      await page.goto(site.url)
      const time = await measure('chromium', () => page.evaluate(timeOnce))
      ratio("chromium's time against Node's", time / node, { atMost: 1.2 })
    } finally {
      await browser.close()
    }
    for (const name of browserNames) {
      const other = await launch(name).catch((error) => console.log(`  ${name}: ${error.message}`))
      try {
        await other?.goto(site.url)
        if (other) await measure(name, () => other.evaluate(`() => ${timeOnce}`))
      } finally {
        await other?.close()
      }
    }
  } finally {
    site.close()
  }
}

async function longCounts(): Promise<void> {
  const puzzles: [string, Puzzle][] = [
    ['n = 19', { n: 19 }],
    ['n = 22', { n: 22 }],
    ['n = 32 with a pin', { n: 32, pinned: [[0, 1]] }],
  ]
  for (const [name, puzzle] of puzzles) {
    heading(`The first seconds of a count at ${name}`)
    const { bytes, longestPause } = withoutWorkers(puzzle)
    figure('wasm memory of a thread', bytes / 1e6, 'MB', { atMost: 32 })
    figure('longest pause of a thread that has no workers', longestPause, 'ms', { atMost: 100 })
    figure('from abort() to the rejection, with workers', await cancelling(puzzle), 'ms', {
      atMost: 100,
    })
  }
}

function withoutWorkers(puzzle: Puzzle): { bytes: number; longestPause: number } {
  return inNewProcess(`
    import { monitorEventLoopDelay } from 'node:perf_hooks'
    import { count, solution } from 'nqueens-viewer'
    let memory
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        memory = Object.values(super(...args).exports).find((one) => one instanceof WebAssembly.Memory)
      }
    }
    solution(0)
    const pauses = monitorEventLoopDelay({ resolution: 1 })
    pauses.enable()
    const signal = AbortSignal.timeout(4000)
    await count(${JSON.stringify(puzzle)}, { workers: 0, signal }).catch((error) => {
      if (!signal.aborted) throw error
    })
    console.log(JSON.stringify({ bytes: memory.buffer.byteLength, longestPause: pauses.max / 1e6 }))`)
}

async function cancelling(puzzle: Puzzle): Promise<number> {
  const signal = AbortSignal.timeout(500)
  let aborted = 0
  signal.addEventListener('abort', () => {
    aborted = performance.now()
  })
  await count(puzzle, { signal }).catch((error) => {
    if (!signal.aborted) throw error
  })
  return performance.now() - aborted
}
