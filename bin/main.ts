#!/usr/bin/env node
import { readFileSync } from 'node:fs'
import { type Command, messageOf, UsageError } from './command.ts'

type Entry = [summary: string, load: () => Promise<{ command: Command }>]

const commands = new Map<string, Entry>([
  ['serve', ['Serve the page on this computer (the default)', () => import('./commands/serve.ts')]],
  ['render', ['Draw a moment of the search into a file', () => import('./commands/render.ts')]],
  ['worksheet', ['Write exercise sheets and their keys', () => import('./commands/worksheet.ts')]],
  ['count', ['Count the solutions', () => import('./commands/count.ts')]],
  ['solve', ['Find one solution', () => import('./commands/solve.ts')]],
  ['check', ['Check a board for conflicts', () => import('./commands/check.ts')]],
  ['test', ["Test a learner's own code", () => import('./commands/test.ts')]],
])

const help = `Usage: nqueens-viewer [COMMAND] [OPTIONS]

Commands:
${[...commands].map(([name, [summary]]) => `  ${name.padEnd(15)}${summary}`).join('\n')}

Options:
  -h, --help     Show this text, or after a command its own
  -V, --version  Show the version`

const isHelp = (arg: string) => arg === '--help' || arg === '-h'

function version(): string {
  return JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version
}

async function dispatch(args: string[]): Promise<unknown> {
  const [first = 'serve', ...rest] = args
  if (isHelp(first)) return console.log(help)
  if (first === '--version' || first === '-V') return console.log(version())
  if (first.startsWith('-')) return dispatch(['serve', ...args])

  const entry = commands.get(first)
  if (!entry) throw new UsageError(`There is no command ${JSON.stringify(first)}.`)
  const { command } = await entry[1]()
  return rest.some(isHelp) ? console.log(command.help.trim()) : command.run(rest)
}

// A reader that has seen enough, such as `head`, is no error, and does not change the exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return
  console.error(`nqueens-viewer: ${error.message}`)
  process.exit(1)
})

const args = process.argv.slice(2)
try {
  const code = await dispatch(args)
  if (typeof code === 'number') process.exitCode = code
} catch (error) {
  console.error(`nqueens-viewer: ${messageOf(error)}`)
  if (error instanceof UsageError) {
    console.error(`See: nqueens-viewer ${commands.has(args[0]) ? `${args[0]} ` : ''}--help`)
  }
  // The engine refuses a value that is out of bounds with a RangeError.
  process.exitCode = error instanceof UsageError || error instanceof RangeError ? 2 : 1
}
