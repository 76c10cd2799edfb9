// `run.js FILE FUNCTION ARGUMENTS…` is the entry of every npm script. It is plain JavaScript with
// no dependencies, because in a fresh clone it is what installs them.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath, pathToFileURL } from 'node:url'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

function packagesAreCurrent() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, locked]) => {
    if (folder === '' || locked.optional) return true
    const manifest = `${folder}/package.json`
    return existsSync(manifest) && readJson(manifest).version === locked.version
  })
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

if (!packagesAreCurrent()) {
  console.error('▸ Installing the npm packages')
  // Without --ignore-scripts, npm would run `prepare`, and so this file, again.
  const install = 'npm ci --ignore-scripts --include=dev --no-audit --no-fund'
  const { status } = spawnSync(install, { shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
}

// Without the tsconfig, 'nqueens-viewer' means the built package, as it does for its users.
const { register } = await import('tsx/esm/api')
register({ tsconfig: false })

const [file, name, ...args] = process.argv.slice(2)
const { Failure } = await import('./shell.ts')
try {
  await (await import(pathToFileURL(file)))[name](args)
} catch (error) {
  const expected = error instanceof Failure || error.code?.startsWith?.('ERR_PARSE_ARGS')
  console.error(expected ? `✗ ${error.message}` : error)
  process.exit(1)
}
