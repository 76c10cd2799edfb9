import { writeFileSync } from 'node:fs'
import { type ParseArgsConfig, parseArgs } from 'node:util'

/** What each file of bin/commands exports as `command`. */
export type Command = {
  /** Printed for `--help`: the usage line, what the command does, its flags, an example. */
  help: string
  /** Does the work. It may return an exit code; nothing means 0. */
  run(args: string[]): unknown
}

/** The command line itself is wrong: exit code 2, with a pointer to `--help`. */
export class UsageError extends Error {}

/** The built page. The build puts this code in lib/, which lies beside dist/ as bin/ does. */
export const distFolder = new URL('../dist/', import.meta.url)

type Options = NonNullable<ParseArgsConfig['options']>
type Parsed<T extends Options> = ReturnType<
  typeof parseArgs<{ options: T; allowPositionals: true }>
>

/** Splits arguments into flags and at most `maxPositionals` others. */
export function parseArguments<const T extends Options>(
  args: string[],
  options: T,
  maxPositionals = 0,
): Parsed<T> {
  let parsed: Parsed<T>
  try {
    parsed = parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new UsageError(messageOf(error).replace(/\. To specify a positional.*/s, '.'))
  }
  const extra = parsed.positionals[maxPositionals]
  if (extra !== undefined) throw new UsageError(`Unexpected argument ${JSON.stringify(extra)}.`)
  return parsed
}

/** Reads plain digits only, since `Number` would also take "", "0x8" and "1e3". */
export function wholeNumber(name: string, text: string | undefined): number {
  if (text === undefined) throw new UsageError(`${name} is missing.`)
  if (!/^\d+$/.test(text)) {
    throw new UsageError(`${name} must be a whole number, not ${JSON.stringify(text)}.`)
  }
  return Number(text)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function save(file: string, text: string): void {
  try {
    writeFileSync(file, text)
  } catch (error) {
    throw new Error(`Could not write ${JSON.stringify(file)}: ${messageOf(error)}`)
  }
}
