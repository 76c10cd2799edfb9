import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { deflateRawSync } from 'node:zlib'
import type { Plugin } from 'esbuild'

/** Bytes as text that a script can carry: raw-deflated, in base64. */
export function pack(bytes: Uint8Array): string {
  return deflateRawSync(bytes, { level: 9, memLevel: 9 }).toString('base64')
}

/**
 * Turns imports that end in `?script`, `?text` or `?packed` into strings. A page opened from
 * `file://` can fetch nothing, so workers and wasm have to travel inside the scripts.
 */
export function inline(bundleScript: (entry: string) => Promise<string>): Plugin {
  const readers: Record<string, (path: string) => string | Promise<string>> = {
    script: bundleScript,
    text: (path) => readFileSync(path, 'utf8'),
    packed: (path) => pack(readFileSync(path)),
  }
  return {
    name: 'inline',
    setup(build) {
      for (const [namespace, read] of Object.entries(readers)) {
        const suffix = new RegExp(`\\?${namespace}$`)
        build.onResolve({ filter: suffix }, async ({ path, kind, resolveDir }) => {
          const file = await build.resolve(path.replace(suffix, ''), { kind, resolveDir })
          if (file.errors.length > 0) return { errors: file.errors }
          return { namespace, path: relative('.', file.path).replaceAll('\\', '/') }
        })
        build.onLoad({ filter: /./, namespace }, async ({ path }) => ({
          contents: await read(path),
          loader: 'text',
        }))
      }
    },
  }
}
