// From Rust to the `generated` folders: cargo, then wasm-bindgen, then wasm-opt.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { setUpRust, setUpTool, WASM_TARGET } from './install.ts'
import { digest, Failure, filesIn, output, run, runBeside, say, tool } from './shell.ts'

/** Each cargo feature is a wasm of its own, so that a plain viewer does not carry the exercises. */
export const generatedFolders = {
  viewer: 'www/engine/generated',
  practice: 'www/practice/generated',
}

export async function buildWasm({ quick }: { quick: boolean }): Promise<void> {
  setUpRust()
  // On a first run it compiles beside the crate, which alone would leave a core idle.
  const toolIsReady = setUpTool('write-bindings')
  const profile = quick ? 'quick' : 'release'
  const sources = ['Cargo.toml', 'Cargo.lock', '.cargo/config.toml', 'scripts/wasm.ts']
  const contents = digest([...sources, ...filesIn('src', /\.rs$/)])
  const recipe = `${profile} ${output('rustc', ['--version'])} ${contents}`

  const finishing: Promise<void>[] = []
  for (const [feature, folder] of Object.entries(generatedFolders)) {
    // Both features write the same file, so cargo alone would compile both every time.
    const stamp = join(folder, 'recipe.txt')
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === recipe) continue
    rmSync(stamp, { force: true })
    say(`Compiling the ${feature} wasm`)
    compile(feature, profile)
    await toolIsReady
    run('write-bindings', [`target/${WASM_TARGET}/${profile}/nqueens_viewer.wasm`, folder])
    finishing.push(finish(feature, folder, quick).then(() => writeFileSync(stamp, recipe)))
  }
  await Promise.all([toolIsReady, ...finishing])
}

/** It runs while the next feature compiles. Only the wasm that every page loads is worth shrinking. */
async function finish(feature: string, folder: string, quick: boolean): Promise<void> {
  const wasm = join(folder, 'bindings_bg.wasm')
  const passes = feature === 'viewer' ? ['-Os', '--strip-debug'] : ['--strip-debug']
  if (!quick) await runBeside(...tool('wasm-opt', ...passes, wasm, '--output', wasm))
  if (feature === 'viewer') await writeConstants(folder, wasm)
}

/** Limits and names stand once, in Rust. TypeScript needs some as literals, for its types. */
async function writeConstants(folder: string, wasm: string): Promise<void> {
  const bindings = await import(pathToFileURL(join(folder, 'bindings.js')).href)
  bindings.initSync({ module: readFileSync(wasm) })
  const lines = Object.entries(bindings.constants()).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const\n`,
  )
  writeFileSync(join(folder, 'constants.ts'), lines.join(''))
}

function compile(feature: string, profile: string): void {
  // Panic messages name source files, which must not give away where this machine keeps them.
  const registries = new Set(linkedCrates().map((crate) => dirname(crate)))
  const flags = [...registries].map((folder) => `--remap-path-prefix=${folder}=crates`)
  run('cargo', [
    ...['rustc', '--lib', '--crate-type=cdylib', `--features=${feature}`],
    ...[`--profile=${profile}`, `--target=${WASM_TARGET}`, '--target-dir=target'],
    ...['--config', `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`],
  ])
}

/** The source folders of the crates that are linked into the wasm. */
export function linkedCrates(): string[] {
  const cargo = (...args: string[]) => output('cargo', [...args, '--all-features'])
  const linked = cargo('tree', `--target=${WASM_TARGET}`, '--edges=normal,no-proc-macro')
  const json = cargo('metadata', `--filter-platform=${WASM_TARGET}`, '--format-version=1')
  if (!linked || !json) {
    throw new Failure('Cargo could not get the dependencies. To see why: cargo fetch')
  }
  const crates: { name: string; version: string; manifest_path: string }[] =
    JSON.parse(json).packages
  return crates
    .filter(({ name, version }) => linked.includes(` ${name} v${version}`))
    .map((crate) => dirname(crate.manifest_path))
}
