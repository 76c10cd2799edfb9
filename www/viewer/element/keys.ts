// Which keys the viewer takes, and which it leaves to a deck or a book around it.
import type { Session } from '../state/session.ts'

const NAVIGATION = /^(Arrow\w+|Home|End|Enter| )$/

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath()
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable ||
      target.matches('textarea, select, input:not([type=checkbox], [type=range])'))
  )
}

/** For a key pressed with the focus inside the viewer. PageDown and PageUp always pass. */
export function onKey(event: KeyboardEvent, session: Session): void {
  const target = event.composedPath()[0] as Element
  const { key, shiftKey, altKey } = event
  const command = event.ctrlKey || event.metaKey
  const take = (act: () => void): void => {
    event.preventDefault()
    act()
  }
  const exploring = session.description.mode === 'explore'
  const free = exploring && !event.defaultPrevented && !isTyping(event)
  const menu = exploring && target.closest('details[open]')
  if (key === 'Escape' && menu) {
    take(() => menu.removeAttribute('open'))
    menu.querySelector('summary')?.focus()
  } else if (key === 'Escape' && session.description.inspect) {
    take(() => session.change({ inspect: null }))
  } else if (key === 'Escape' && session.local.presenting) {
    take(() => session.choose({ presenting: false }))
  } else if (free && command && /^[zy]$/i.test(key)) {
    take(() => (shiftKey || key === 'y' ? session.redo() : session.undo()))
  } else if (free && !command && !altKey && !target.matches('input')) {
    if (key === 'ArrowRight') take(() => session.next())
    if (key === 'ArrowLeft') take(() => session.previous())
  }
  const isOurs = event.defaultPrevented || NAVIGATION.test(key) || isTyping(event)
  if (isOurs && !key.startsWith('Page')) event.stopPropagation()
}

/**
 * For a key pressed anywhere while the viewer is on show: a clicker sends its keys to whatever has
 * the focus. At either end of the stretch the key is left for the deck.
 */
export function onClickerKey(event: KeyboardEvent, session: Session): void {
  const { key, altKey, ctrlKey, metaKey } = event
  if (altKey || ctrlKey || metaKey || isTyping(event)) return
  if ((key === 'PageDown' && session.next()) || (key === 'PageUp' && session.previous())) {
    event.preventDefault()
    event.stopImmediatePropagation()
  }
}
