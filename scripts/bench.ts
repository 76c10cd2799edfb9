// npm run bench [-- NAME… --peer 'COMMAND {n}'…]: builds, then runs the benchmarks.
import { parseArgs } from 'node:util'
import { benchmarkNames, runBenchmarks } from '../benches/run.ts'
import { build } from './build.ts'
import { setUpChromium } from './setup/chromium.ts'
import { Failure } from './shell.ts'

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { peer: { type: 'string', multiple: true } },
  })
  const unknown = positionals.find((name) => !benchmarkNames.includes(name))
  if (unknown !== undefined) {
    throw new Failure(`There is no benchmark "${unknown}". Choose ${benchmarkNames.join(', ')}.`)
  }
  await build()
  setUpChromium()
  const names = positionals.length > 0 ? positionals : benchmarkNames
  await runBenchmarks(names, { peers: values.peer ?? [] })
}
