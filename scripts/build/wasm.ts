import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { WASM_TARGET } from '../setup/rust.ts'
import { filesIn, output, run, say } from '../shell.ts'
import { digest } from './cache.ts'
import { pack } from './pack.ts'
import { shrinkWasm } from './shrink.ts'

/** Each cargo feature is a wasm of its own, so that a plain viewer does not carry the exercises. */
export const generatedFolders = {
  viewer: 'www/engine/generated',
  practice: 'www/practice/generated',
}

/** Fills the generated folders with bindings and the packed wasm, where they are out of date. */
export function buildWasm(crates: string[], optimize: boolean): void {
  const recipe = [
    output('rustc', ['--version']) ?? '',
    ...['wasm', 'shrink', 'pack'].map((name) => readFileSync(`scripts/build/${name}.ts`)),
    String(optimize),
  ]
  const profile = optimize ? 'release' : 'quick'
  const compiled = `target/${WASM_TARGET}/${profile}/nqueens_viewer.wasm`
  const sources = ['Cargo.toml', 'Cargo.lock', '.cargo/config.toml', ...filesIn('src', /\.rs$/)]
    .filter((path) => existsSync(path))
    .map((path) => readFileSync(path))

  for (const [feature, folder] of Object.entries(generatedFolders)) {
    // Both features write the same file, so cargo alone would compile both every time.
    whenChanged(join(folder, 'sources.sha256'), [...recipe, ...sources], () => {
      say(`Compiling the ${feature} wasm`)
      compile(feature, profile, crates)
      whenChanged(join(folder, 'wasm.sha256'), [...recipe, readFileSync(compiled)], () =>
        bind(compiled, folder, optimize),
      )
    })
  }
}

function whenChanged(stamp: string, inputs: (string | Buffer)[], work: () => void): void {
  const current = digest(inputs)
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return
  rmSync(stamp, { force: true })
  work()
  writeFileSync(stamp, current)
}

function compile(feature: string, profile: string, crates: string[]): void {
  // Panic messages name source files, which must not give away where this machine keeps them.
  const registries = new Set(crates.map((crate) => dirname(crate)))
  const flags = [...registries].map((folder) => `--remap-path-prefix=${folder}=crates`)
  run('cargo', [
    ...['build', '--lib', '--profile', profile, '--target', WASM_TARGET, '--target-dir', 'target'],
    ...['--no-default-features', '--features', feature],
    ...['--config', `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`],
  ])
}

function bind(compiled: string, folder: string, optimize: boolean): void {
  run('wasm-bindgen', [
    ...['--target', 'web', '--omit-default-module-path', '--remove-producers-section'],
    ...['--out-name', 'bindings', '--out-dir', folder, compiled],
  ])
  const wasm = join(folder, 'bindings_bg.wasm')
  if (optimize) {
    say('Shrinking it with wasm-opt')
    shrinkWasm(wasm, join(folder, 'bindings.js'))
  }
  const packed = pack(readFileSync(wasm))
  writeFileSync(join(folder, 'wasm.ts'), `export const packedWasm: string = '${packed}'\n`)
}
