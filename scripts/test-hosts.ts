// npm run test:hosts [-- FILTER…]: the tests that need more than Chromium. Each gets its own tools.
import { build } from './build.ts'
import { setUpChromium } from './setup/chromium.ts'
import { runChecks } from './shell.ts'
import { runNodeTests } from './test.ts'

export async function main(filters: string[]): Promise<void> {
  await build()
  setUpChromium()
  // One file at a time, since apt-get takes a lock and npm pack rebuilds dist/.
  const flags = ['--import=tsx', '--test-concurrency=1']
  runChecks([
    [
      'Installs, other browsers, site builders, Jupyter',
      () => runNodeTests('tests/hosts', filters, flags),
    ],
  ])
}
