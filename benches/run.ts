import { availableParallelism, cpus } from 'node:os'
import type { BenchOptions } from './report.ts'

type Benchmark = { run(options: BenchOptions): Promise<void> }

// Loaded late, because they import the package, which has to be built first.
const benchmarks: Record<string, () => Promise<Benchmark>> = {
  search: () => import('./search.ts'),
  count: () => import('./count.ts'),
  sprint: () => import('./sprint.ts'),
  page: () => import('./page.ts'),
}

export const benchmarkNames = Object.keys(benchmarks)

export async function runBenchmarks(names: string[], options: BenchOptions): Promise<void> {
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`)
  for (const name of names) await (await benchmarks[name]()).run(options)
}
