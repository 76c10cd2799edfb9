import { limits } from '../limits.ts'
import type { Logs } from '../types.ts'
import { show } from './show.ts'

const logs: Logs = { lines: [], omitted: 0 }

function log(...values: unknown[]): void {
  if (logs.lines.length >= limits.logLines) {
    logs.omitted++
    return
  }
  const words = values.map((value) => (typeof value === 'string' ? value : show(value)))
  logs.lines.push(words.join(' ').slice(0, limits.logLineLength))
}

const printing = ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table', 'trace']

/** Any other method, such as `time` or `group`, does nothing. */
export const console: object = new Proxy(Object.fromEntries(printing.map((name) => [name, log])), {
  get: (methods, name: string) => methods[name] ?? (() => {}),
})

export const takeLogs = (): Logs => logs
