import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { attempt, Failure, output, prependToPath, run, say, which } from '../shell.ts'
import { cachePath, installWithConda } from './installers.ts'

export const WASM_TARGET = 'wasm32-unknown-unknown'

/** Behind some firewalls rustup waits for ever. */
const RUSTUP_TIMEOUT_MS = 45_000

/** Puts on PATH a Rust that compiles to WebAssembly, and the matching wasm-bindgen. */
export function setUpRust(): void {
  setUpWasmTarget()
  setUpWasmBindgen()
}

function hasWasmTarget(): boolean {
  const folder = output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET])
  return folder !== undefined && existsSync(folder)
}

function setUpWasmTarget(): void {
  if (hasWasmTarget()) return
  const fallback = cachePath('rust')
  prependToPath(join(fallback, 'bin'))
  if (hasWasmTarget()) return

  if (which('rustup')) {
    say(`Adding Rust's ${WASM_TARGET} target with rustup`)
    attempt('rustup', ['target', 'add', WASM_TARGET], { timeout: RUSTUP_TIMEOUT_MS })
    if (hasWasmTarget()) return
  }
  installWithConda(fallback, ['rust=1.96', `rust-std-${WASM_TARGET}`])
  if (hasWasmTarget()) return
  throw new Failure(
    `Building needs Rust with the ${WASM_TARGET} target. Install Rust from https://rustup.rs, ` +
      `then run: rustup target add ${WASM_TARGET}`,
  )
}

/** The tool reads only what the very same version of the crate has written. */
function setUpWasmBindgen(): void {
  const lock = readFileSync('Cargo.lock', 'utf8')
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1]
  if (!version) throw new Failure('Cargo.lock names no version of wasm-bindgen.')

  const folder = cachePath(`wasm-bindgen-${version}`)
  prependToPath(join(folder, 'bin'))
  if (output('wasm-bindgen', ['--version'])?.split(' ')[1] === version) return

  say(`Compiling wasm-bindgen ${version} into ${folder} (once; about three minutes)`)
  // Unoptimised, it compiles several times sooner and still takes only seconds to run.
  run('cargo', ['install', 'wasm-bindgen-cli', '--debug', '--version', version, '--root', folder], {
    env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: 'false' },
  })
}
