import { basename, dirname } from 'node:path'
import { type BuildOptions, type BuildResult, build, type Plugin } from 'esbuild'
import { inline } from './inline.ts'
import { minifyTemplates } from './templates.ts'

/** The classic scripts that run on the viewer inside nqueens.js, and carry none of their own. */
const ADD_ONS = ['practice.js', 'export.js', 'page.js']

/** Bundles scripts and modules, and remembers which packages went into them. */
export class Bundler {
  /** The folders of the npm packages bundled so far. */
  readonly packages = new Set<string>()
  readonly #scripts = new Map<string, Promise<string>>()

  /** The source of one minified classic script: a file of www/bundles, or a worker. */
  script(entry: string): Promise<string> {
    const script = this.#scripts.get(entry) ?? this.#bundleScript(entry)
    this.#scripts.set(entry, script)
    return script
  }

  /** Writes ES modules that share their common code, and so one wasm instance. */
  async modules(entryPoints: Record<string, string>, outdir: string): Promise<void> {
    // Lit stays outside: under Node it resolves to a build that needs no DOM.
    await this.#build({ entryPoints, outdir, format: 'esm', splitting: true }, [], ['lit'])
  }

  async #bundleScript(entry: string): Promise<string> {
    const name = dirname(entry) === 'www/bundles' ? `${basename(entry, '.ts')}.js` : undefined
    // The sprint's specs also run in Node, and only Lit's Node build loads both there and in a page.
    const platform = name === 'sprint.js' ? 'node' : 'browser'
    const { outputFiles = [] } = await this.#build(
      { entryPoints: [entry], platform, format: 'iife', minify: true, write: false },
      name && ADD_ONS.includes(name) ? [borrowViewer(name), minifyTemplates] : [minifyTemplates],
    )
    return name ? runOnce(name, outputFiles[0].text) : outputFiles[0].text
  }

  async #build(options: BuildOptions, plugins: Plugin[], external: string[] = []) {
    const result: BuildResult = await build({
      ...options,
      bundle: true,
      target: 'es2022',
      external: ['node:*', ...external],
      plugins: [inline((entry) => this.script(entry)), ...plugins],
      logOverride: { 'empty-import-meta': 'silent' },
      metafile: true,
    })
    for (const input of Object.keys(result.metafile?.inputs ?? {})) {
      const folder = /(?:\.\.\/|[^:])*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]
      if (folder) this.packages.add(folder)
    }
    return result
  }
}

/**
 * Makes a second `<script>` tag for the same file do nothing. What it leaves as the mark is the
 * script itself, whose text a self-contained export needs and could not fetch from `file://`.
 */
function runOnce(name: string, code: string): string {
  const hasRun = `globalThis[Symbol.for("nqueens-viewer/${name}")]`
  const whole = `function wholeScript(){"use strict";if(${hasRun})return;${code}${hasRun}=wholeScript}`
  return `/*! N-Queens Viewer, MIT licence */\n(${whole})();\n`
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
