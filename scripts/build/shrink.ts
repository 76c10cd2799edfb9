// The slow passes that make nqueens.js smaller, which a quick build leaves out.
import { readFileSync, writeFileSync } from 'node:fs'
import { minify_sync } from 'terser'
import { Failure, output, tool } from '../shell.ts'
import { cached } from './cache.ts'

/** What wasm-opt calls the one module that all imports come from. */
const SHORT_MODULE_NAME = 'a'

/** Rewrites a wasm file, and the bindings that call it, in place. */
export function shrinkWasm(wasm: string, bindings: string): void {
  const passes = [
    '-Oz',
    // Inlined, the many similar shims become many different ones, which compress worse.
    '--skip-pass=inlining-optimizing',
    '--zero-filled-memory',
    '--strip-debug',
    '--strip-target-features',
    '--minify-imports-and-exports-and-modules',
  ]
  const report = output(...tool('wasm-opt', ...passes, wasm, '--output', wasm))
  if (!report) throw new Failure(`wasm-opt could not shrink ${wasm}.`)

  const { imports, exports }: Record<string, string[][]> = JSON.parse(report)
  const shortNames = new Map([...imports, ...exports].map((names) => [names.at(-2), names.at(-1)]))
  const importOrExport = /(?<=^ +)__\w+(?=:)|(?<=\bwasm\.)\w+/gm
  const source = readFileSync(bindings, 'utf8')
    .replace(importOrExport, (name) => shortNames.get(name) ?? name)
    .replace('"./bindings_bg.js":', `${SHORT_MODULE_NAME}:`)
  writeFileSync(bindings, source)
}

/** A classic script of www/bundles that does the same, and gzips smaller. */
export function shrinkScript(source: string): string {
  // In ASCII, the script reads the same in a page of any encoding.
  const options = { ecma: 2020, compress: { passes: 2 }, format: { ascii_only: true } } as const
  // Terser finds what esbuild's minifier leaves, mostly functions that are called once.
  const minify = () => minify_sync(source, options).code ?? source
  return hoistPackedWasm(cached([JSON.stringify(options), source], minify))
}

/** In the middle of the code, the base64 would keep gzip from matching what lies on either side. */
function hoistPackedWasm(script: string): string {
  const base64 = /"[\w+/=]{10000,}"/.exec(script)?.[0]
  if (!base64) throw new Failure('The script holds no packed wasm.')
  return script
    .replace(base64, ' packedWasm ')
    .replace('"use strict";', `$&const packedWasm=${base64};`)
}
