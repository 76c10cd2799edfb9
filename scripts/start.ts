// npm start [-- --port N]: builds the page and serves it.
import { build } from './build.ts'
import { attempt } from './shell.ts'

export async function main(args: string[]): Promise<void> {
  await build()
  if (!attempt(process.execPath, ['lib/cli.js', 'serve', ...args])) process.exitCode = 1
}
