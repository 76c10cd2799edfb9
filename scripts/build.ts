// npm run build [-- --quick]: the wasm, then dist/ for pages and lib/ for importers.
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { parseArgs } from 'node:util'
import { gzipSync } from 'node:zlib'
import { Bundler } from './build/bundler.ts'
import { linkedCrates } from './build/crates.ts'
import { licenceNotices } from './build/notices.ts'
import { shrinkScript } from './build/shrink.ts'
import { buildWasm, generatedFolders } from './build/wasm.ts'
import { setUpRust } from './setup/rust.ts'
import { Failure, filesIn, run, say, tool } from './shell.ts'

const SCRIPTS = ['nqueens', 'sprint', 'practice', 'export', 'page']

const MODULES = {
  index: 'www/engine/index.ts',
  element: 'www/viewer/index.ts',
  sprint: 'www/sprint/index.ts',
  practice: 'www/practice/index.ts',
  cli: 'bin/main.ts',
}

/** What an embedding page may have to download, gzipped. */
const SIZE_LIMIT_KB = 110

export async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { quick: { type: 'boolean' } } })
  await build(values)
}

/** A quick build leaves out the shrinking, the type declarations and the size limit. */
export async function build({ quick = false } = {}): Promise<void> {
  setUpRust()
  const crates = linkedCrates()
  buildWasm(crates, !quick)

  say('Bundling dist/ and lib/')
  for (const folder of ['dist', 'lib']) rmSync(folder, { recursive: true, force: true })
  mkdirSync('dist')
  const bundler = new Bundler()
  for (const name of SCRIPTS) {
    const script = await bundler.script(`www/bundles/${name}.ts`)
    writeFileSync(`dist/${name}.js`, name === 'nqueens' && !quick ? shrinkScript(script) : script)
  }
  for (const file of filesIn('www', /\.(html|css|svg|png)$/)) {
    cpSync(file, join('dist', relative('www', file)))
  }
  await bundler.modules(MODULES, 'lib')
  chmodSync('lib/cli.js', 0o755)
  writeFileSync('dist/licences.txt', licenceNotices([...bundler.packages, ...crates]))

  printSizes()
  if (quick) return
  writeDeclarations()
  if (gzippedKb('dist/nqueens.js') > SIZE_LIMIT_KB) {
    throw new Failure(`dist/nqueens.js is over its limit of ${SIZE_LIMIT_KB} kB gzipped.`)
  }
}

function writeDeclarations(): void {
  run(...tool('tsc', '--project', 'tsconfig.lib.json'))
  for (const folder of Object.values(generatedFolders)) {
    const bindings = readFileSync(join(folder, 'bindings.d.ts'), 'utf8')
    const destination = join('lib/types', folder)
    mkdirSync(destination, { recursive: true })
    // The bindings mention Symbol.dispose, which a user's own `lib` setting may not have.
    const header = '/// <reference lib="esnext.disposable" />\n'
    writeFileSync(join(destination, 'bindings.d.ts'), header + bindings)
  }
}

function gzippedKb(path: string): number {
  return gzipSync(readFileSync(path), { level: 9 }).length / 1000
}

function printSizes(): void {
  for (const path of filesIn('dist', /\.js$/)) {
    const size = gzippedKb(path).toFixed(1)
    console.error(`  ${basename(path).padEnd(12)}${size.padStart(7)} kB gzipped`)
  }
}
