// What the program writes, and values as text.
import { limits } from '../limits.ts'

/** `printed` is standard output; `console` has standard error too, and is never cleared. */
export const output = { printed: '', console: '', overflowed: false, closed: false }

/** Writing is slow in here, and an endless loop that logs should be reported at once. */
const MOST_WRITES = 200_000
let writes = 0

/** Past the limits the program goes on, since what it returns may be all that matters. */
export function write(text: string, toError = false): void {
  output.overflowed ||= ++writes > MOST_WRITES || output.printed.length > limits.printoutCharacters
  if (output.closed || output.overflowed) return
  if (output.console.length < limits.printoutCharacters) output.console += text
  if (!toError) output.printed += text
}

const DEEPEST = 4

/** A value on one line, however circular it is, with `most` items of each list. */
export function show(value: unknown, most = 12, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 8 * most))
  if (typeof value === 'bigint') return `${value}n`
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value)
  if (value instanceof Promise) return 'a Promise'
  if (value === globalThis) return '{…}'

  const list = isList(value)
  if (depth >= DEEPEST) return list ? '[…]' : '{…}'
  const items: string[] = []
  for (const item of list ? value : Object.keys(value)) {
    if (items.length === most) {
      items.push('…')
      break
    }
    const shown = show(list ? item : value[item as keyof object], most, depth + 1)
    items.push(list ? shown : `${item}: ${shown}`)
  }
  return list ? `[${items.join(', ')}]` : `{${items.join(', ')}}`
}

export function isList(value: unknown): value is Iterable<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set
}

/** A printed list of solutions is judged, and so is not cut short. */
const MOST_PRINTED = 20_000

/** As Node's `util.format`. */
export function format(...values: unknown[]): string {
  const word = (value: unknown): string =>
    typeof value === 'string' ? value : show(value, MOST_PRINTED)
  const [first, ...rest] = values
  if (typeof first !== 'string' || rest.length === 0) return values.map(word).join(' ')
  const filled = first.replace(/%[sdifjoOc%]/g, (mark) => {
    if (mark === '%%' || rest.length === 0) return mark === '%%' ? '%' : mark
    const value = rest.shift()
    return mark === '%c' ? '' : word(value)
  })
  return [filled, ...rest.map(word)].join(' ')
}

const toOutput = (...values: unknown[]): void => {
  if (!output.overflowed) write(`${format(...values)}\n`)
}
const toError = (...values: unknown[]): void => {
  if (!output.overflowed) write(`${format(...values)}\n`, true)
}
const one = (value: unknown): void => toOutput(value)

const methods: Record<string, unknown> = {
  ...{ log: toOutput, info: toOutput, debug: toOutput, dir: one, table: one },
  ...{ warn: toError, error: toError, trace: toError },
}

/** Any other method, such as `time` or `group`, does nothing. */
export const console: object = Object.setPrototypeOf(
  methods,
  new Proxy({}, { get: () => () => {} }),
)
