import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import type { Plugin } from 'esbuild'
import { pack } from './pack.ts'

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
