/**
 * Moves the focus, and the group's one tab stop, among the items in the event's current target.
 * They are taken to lie in rows of `width`. Returns the item, or null for a key that moves nothing.
 */
export function moveFocus(
  event: KeyboardEvent,
  selector: string,
  width?: number,
): HTMLElement | null {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)]
  const at = items.indexOf(event.target as HTMLElement)
  const across = width && !event.ctrlKey ? width : items.length
  const first = at - (at % across)
  const last = first + across - 1
  const to = {
    ArrowLeft: Math.max(at - 1, first),
    ArrowRight: Math.min(at + 1, last),
    ArrowUp: at - (width ?? 1),
    ArrowDown: at + (width ?? 1),
    Home: first,
    End: last,
  }[event.key]
  if (at < 0 || to === undefined || event.altKey || event.metaKey) return null
  event.preventDefault()
  const item = items[to] ?? (event.target as HTMLElement)
  for (const other of items) if (other.tabIndex === 0) other.tabIndex = -1
  item.tabIndex = 0
  item.focus()
  return item
}
