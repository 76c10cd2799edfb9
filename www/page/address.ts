// Keeps the page's URL and its viewer in step.
import {
  fromFragment,
  KEYS,
  type NQueensElement,
  PAGE_DEFAULTS,
  toFragment,
} from '../viewer/kit.ts'

/** Browsers drop or refuse calls to `replaceState` that come much faster than this for long. */
const WRITE_EVERY_MS = 320

/** `onChange` hears of each change to what the viewer shows. */
export function followAddress(viewer: NQueensElement, onChange: () => void): void {
  let resting = true
  let written = ''
  /** The address as it was last read or written. */
  let known = ''

  const read = (): void => {
    known = location.hash
    const texts = { panels: PAGE_DEFAULTS.panels.join(' '), ...fromFragment(location.hash) }
    // A link is a whole description, so a value that cannot be read falls to its default.
    viewer.pause()
    for (const key of KEYS) Reflect.set(viewer, key, key === 'lang' ? '' : PAGE_DEFAULTS[key])
    void viewer.description
    for (const [key, text] of Object.entries(texts)) viewer.setAttribute(key, text ?? '')
    // The link stays as it came, damage and all, until the user does something.
    written = toFragment(viewer.description)
    onChange()
  }

  const write = (): void => {
    // A link has just been followed, and its `hashchange` is still on the way.
    if (location.hash !== known) return
    const fragment = toFragment(viewer.description)
    if (!resting || fragment === written) return
    written = fragment
    try {
      history.replaceState(null, '', `${location.href.split('#')[0]}${fragment && `#${fragment}`}`)
    } catch {
      // A sandboxed frame may not change its address; Share still gives the link.
    }
    known = location.hash
    resting = false
    setTimeout(() => {
      resting = true
      // In play the viewer reports once a second by itself.
      if (!viewer.playing) write()
    }, WRITE_EVERY_MS)
  }

  read()
  addEventListener('hashchange', read)
  new MutationObserver(() => {
    write()
    onChange()
  }).observe(viewer, { attributes: true })
}
