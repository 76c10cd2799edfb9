// npm run lint: format, lints and types, in both languages.
import { linkedCrates } from './build/crates.ts'
import { buildWasm } from './build/wasm.ts'
import { setUpRust, WASM_TARGET } from './setup/rust.ts'
import { attempt, runChecks, tool } from './shell.ts'

function clippy(...args: string[]): boolean {
  const everything = ['--all-targets', '--all-features']
  return attempt('cargo', ['clippy', ...everything, ...args, '--', '-D', 'warnings'])
}

export function main(): void {
  setUpRust()
  // The TypeScript is checked against the bindings that the Rust generates.
  buildWasm(linkedCrates(), true)
  runChecks([
    ['rustfmt', () => attempt('cargo', ['fmt', '--check'])],
    ['clippy, native', () => clippy()],
    ['clippy, wasm32', () => clippy('--target', WASM_TARGET)],
    ['Biome', () => attempt(...tool('biome', 'check', '--error-on-warnings'))],
    ['tsc', () => attempt(...tool('tsc'))],
  ])
}
