import { execFileSync } from 'node:child_process'
import { inNewProcess } from './new-process.ts'
import { figure, heading, ratio } from './report.ts'

/** The moves that a search needs vary a good deal from seed to seed. */
const SEEDS = [1, 2, 3, 4, 5]
const RUNS = 3

interface Measurement {
  milliseconds: number
  moves: number
  bytes: number
}

export async function run(): Promise<void> {
  heading(`Min-conflicts, the mean of seeds ${SEEDS.join(', ')}`)
  const [small, large] = [100_000, 1_000_000].map((n) => {
    const { milliseconds, moves, bytes } = inWasm(n)
    const size = `n = ${n.toLocaleString('en')}`
    figure(`${size}, moves`, moves, '')
    figure(`${size}, wasm`, milliseconds, 'ms')
    figure(`${size}, wasm memory`, bytes / 1e6, 'MB')
    return { milliseconds, bytes }
  })
  const native = natively(1_000_000)
  figure('n = 1,000,000, the same Rust built natively', native, 'ms')
  ratio('time for ten times the queens', large.milliseconds / small.milliseconds, { atMost: 20 })
  ratio('memory for ten times the queens', large.bytes / small.bytes, { atMost: 11 })
  ratio('wasm against native', large.milliseconds / native, { atMost: 2 })
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length

/** Each size has a process of its own, since the memory of a wasm never shrinks. */
function inWasm(n: number): Measurement {
  const source = `
    import { readFileSync } from 'node:fs'
    import { initSync, searchLocally } from './www/engine/generated/bindings.js'
    const { memory } = initSync({ module: readFileSync('www/engine/generated/bindings_bg.wasm') })
    const results = ${JSON.stringify(SEEDS)}.map((seed) => {
      const runs = Array.from({ length: ${RUNS} }, () => {
        const start = performance.now()
        const { solution, moves } = searchLocally({ n: ${n}, strategy: 'min-conflicts', seed })
        if (!solution) throw new Error('The search is stuck.')
        return { milliseconds: performance.now() - start, moves, bytes: memory.buffer.byteLength }
      })
      return runs.sort((a, b) => a.milliseconds - b.milliseconds)[0]
    })
    console.log(JSON.stringify(results))`
  const results = inNewProcess<Measurement[]>(source)
  return {
    milliseconds: mean(results.map(({ milliseconds }) => milliseconds)),
    moves: mean(results.map(({ moves }) => moves)),
    bytes: Math.max(...results.map(({ bytes }) => bytes)),
  }
}

function natively(n: number): number {
  const example = ['run', '--quiet', '--release', '--example', 'min_conflicts', '--']
  const time = (seed: number) =>
    Number(/([\d.]+) ms/.exec(output('cargo', [...example, `${n}`, `${seed}`]))?.[1])
  return mean(SEEDS.map((seed) => Math.min(...Array.from({ length: RUNS }, () => time(seed)))))
}

function output(program: string, args: string[]): string {
  return execFileSync(program, args, { encoding: 'utf8' })
}
