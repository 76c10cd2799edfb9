import { spawn, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

/** The full path of a file of the repository. */
export const repositoryPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url))

export const cliPath = repositoryPath('lib/cli.js')

/** Runs the command line to its end. `options` are those of `spawnSync`, such as `input`. */
export function cli(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    ...options,
  })
  return { status, stdout, stderr }
}

/** A new folder that holds `files` (contents by name), and is removed when this process ends. */
export function temporaryFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'nqueens-viewer-'))
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), contents)
  }
  temporaryFolders.push(folder)
  return folder
}

const temporaryFolders = []
process.on('exit', () => {
  for (const folder of temporaryFolders) rmSync(folder, { recursive: true, force: true })
})

/** Starts a command that serves the page, stops it when the test ends, and gives its address. */
export async function startServer(t, args = [], program = cliPath) {
  const server = spawn(process.execPath, [program, ...args], { stdio: ['ignore', 'pipe', 2] })
  t.after(() => server.kill())
  for await (const line of createInterface(server.stdout)) return /http:\S+/.exec(line)[0]
  throw new Error('The server ended without printing an address.')
}

export function squaresWhere(n, holds) {
  const squares = Array.from({ length: n * n }, (_, at) => [Math.floor(at / n), at % n])
  return squares.filter(([row, col]) => holds(row, col))
}
