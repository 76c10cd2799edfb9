// npm test [-- [--quick] rust|wasm|node|browser [FILTER…]]: builds, then runs the tests.
import { availableParallelism } from 'node:os'
import { build } from './build.ts'
import { setUpChromium } from './setup/chromium.ts'
import { setUpRust, WASM_TARGET } from './setup/rust.ts'
import { attempt, Failure, filesIn, runChecks, tool } from './shell.ts'

type Suite = { title: string; run(filters: string[]): boolean }

const suites: Record<string, Suite> = {
  rust: {
    title: 'Rust tests and doc examples',
    run: (filters) => attempt('cargo', ['test', '--no-fail-fast', ...filters]),
  },
  wasm: {
    title: 'Tests of the bindings, in wasm',
    run: (filters) =>
      attempt('cargo', [
        'test',
        '--all-features',
        `--target=${WASM_TARGET}`,
        '--test=wasm*',
        ...filters,
      ]),
  },
  node: {
    title: 'Tests of the package and the command line, in Node',
    // By itself Node leaves one core idle, which on two cores doubles the time.
    run: (filters) =>
      runNodeTests('tests/node', filters, [`--test-concurrency=${availableParallelism()}`]),
  },
  browser: {
    title: 'Tests of the page and the element, in Chromium',
    run: (filters) => attempt(...tool('playwright', 'test', ...filters)),
  },
}

/** Runs the test files of a folder whose names contain a filter, or all if there is none. */
export function runNodeTests(folder: string, filters: string[], flags: string[] = []): boolean {
  const files = filesIn(folder, /\.test\.js$/).filter(
    (file) => filters.length === 0 || filters.some((filter) => file.includes(filter)),
  )
  if (files.length === 0) throw new Failure(`No test in ${folder} matches "${filters.join(' ')}".`)
  return attempt(process.execPath, [...flags, '--test', '--test-reporter=spec', ...files])
}

export async function main(args: string[]): Promise<void> {
  const [only, ...filters] = args.filter((arg) => arg !== '--quick')
  const names = only === undefined ? Object.keys(suites) : [only]
  if (!Object.hasOwn(suites, names[0])) {
    throw new Failure(`There is no suite "${only}". Choose ${Object.keys(suites).join(', ')}.`)
  }

  if (only === 'rust' || only === 'wasm') setUpRust()
  else await build({ quick: args.includes('--quick') })
  if (names.includes('browser')) setUpChromium()
  runChecks(names.map((name) => [suites[name].title, () => suites[name].run(filters)]))
}
