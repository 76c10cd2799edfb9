const MOST_ITEMS = 12
const DEEPEST = 3
const LONGEST_STRING = 80

/** A value as a console prints it, cut short however large or circular it is. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_STRING))
  if (typeof value === 'bigint') return `${value}n`
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value)
  if (value instanceof Promise) return 'a Promise'

  const isList = Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set
  if (depth >= DEEPEST) return isList ? '[…]' : '{…}'
  const items: string[] = []
  for (const item of isList ? (value as Iterable<unknown>) : Object.keys(value)) {
    if (items.length === MOST_ITEMS) {
      items.push('…')
      break
    }
    const key = item as keyof object
    items.push(isList ? show(item, depth + 1) : `${key}: ${show(value[key], depth + 1)}`)
  }
  return isList ? `[${items.join(', ')}]` : `{${items.join(', ')}}`
}
