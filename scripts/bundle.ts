// Bundling with esbuild: classic scripts for pages, and ES modules for importers.
import { readFileSync } from 'node:fs'
import { basename, relative } from 'node:path'
import { type BuildOptions, build, type OnLoadResult, type Plugin } from 'esbuild'

/** Every other script of dist/ takes Lit and the viewer from nqueens.js, if it imports them. */
const SELF_CONTAINED = ['nqueens.js', 'sprint.js']

const bundledFiles = new Set<string>()
const workers = new Map<string, Promise<string>>()

/** The folders of the npm packages that have been bundled. */
export function bundledPackages(): Set<string> {
  const folder = /(?:\.\.\/|[^:])*node_modules\/(@[^/]+\/)?[^/]+/
  return new Set([...bundledFiles].flatMap((file) => folder.exec(file)?.[0] ?? []))
}

/**
 * A script of dist/. A second `<script>` tag for it does nothing. What it leaves as the mark is the
 * script itself, whose text a self-contained export needs and could not fetch from `file://`.
 */
export async function classicScript(entry: string, name: string): Promise<string> {
  const code = await minified(entry, SELF_CONTAINED.includes(name) ? [] : [borrowViewer(name)])
  const hasRun = `globalThis[Symbol.for("nqueens-viewer/${name}")]`
  const whole = `function wholeScript(){"use strict";if(${hasRun})return;${code}${hasRun}=wholeScript}`
  // In ASCII it reads the same in a page of any encoding. esbuild leaves tagged templates alone.
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `/*! N-Queens Viewer, MIT licence */\n(${whole.replace(/[\x80-\uffff]/g, escaped)})();\n`
}

/** Writes ES modules that share their common code, and so one wasm instance. */
export async function writeModules(entryPoints: Record<string, string>, outdir: string) {
  // Lit stays outside: under Node it resolves to a build that needs no DOM.
  await bundle({ entryPoints, outdir, format: 'esm', splitting: true, external: ['lit'] })
}

async function minified(entry: string, plugins: Plugin[] = []): Promise<string> {
  const options = { format: 'iife', minify: true, write: false } as const
  const { outputFiles = [] } = await bundle({ ...options, entryPoints: [entry], plugins })
  return outputFiles[0].text
}

async function bundle({ plugins = [], external = [], ...options }: BuildOptions) {
  const result = await build({
    ...options,
    bundle: true,
    target: 'es2022',
    external: ['node:*', ...external],
    plugins: [inline, ...plugins],
    logOverride: { 'empty-import-meta': 'silent' },
    metafile: true,
  })
  for (const file of Object.keys(result.metafile.inputs)) bundledFiles.add(file)
  return result
}

/** What an import with each suffix gives. www/bundles/inline.d.ts has their types. */
const suffixes: Record<string, (path: string) => OnLoadResult | Promise<OnLoadResult>> = {
  text: (path) => ({ contents: readFileSync(path), loader: 'text' }),
  bytes: (path) => ({ contents: readFileSync(path), loader: 'binary' }),
  async script(path) {
    if (!workers.has(path)) workers.set(path, minified(path))
    return { contents: await workers.get(path), loader: 'text' }
  },
}

/** A page opened from `file://` can fetch nothing, so workers and wasm travel inside its scripts. */
const inline: Plugin = {
  name: 'inline',
  setup(build) {
    for (const [namespace, load] of Object.entries(suffixes)) {
      const suffix = new RegExp(`\\?${namespace}$`)
      build.onResolve({ filter: suffix }, async ({ path, kind, resolveDir }) => {
        const file = await build.resolve(path.replace(suffix, ''), { kind, resolveDir })
        if (file.errors.length > 0) return { errors: file.errors }
        return { namespace, path: relative('.', file.path).replaceAll('\\', '/') }
      })
      build.onLoad({ filter: /./, namespace }, ({ path }) => load(path))
    }
  },
}

/** Resolves Lit and the viewer's kit to the copies that www/bundles/nqueens.ts publishes. */
function borrowViewer(name: string): Plugin {
  const advice = `${name} needs nqueens.js: put <script src="nqueens.js"> before it.`
  return {
    name: 'borrow-viewer',
    setup(build) {
      build.onResolve({ filter: /^lit$|\/viewer\/kit\.ts$/ }, ({ path }) => ({
        namespace: 'borrowed',
        path: basename(path, '.ts'),
      }))
      build.onLoad({ filter: /./, namespace: 'borrowed' }, ({ path }) => ({
        contents: `
          const shared = globalThis[Symbol.for('nqueens-viewer')]
          if (!shared) throw new Error(${JSON.stringify(advice)})
          module.exports = shared.${path}`,
      }))
    },
  }
}
