// Keeps the page's URL and its viewer in step.
import {
  type Description,
  fromFragment,
  KEYS,
  type ModeName,
  type NQueensElement,
  PAGE_DEFAULTS,
  type PanelName,
  sameSearch,
  toFragment,
} from '../viewer/kit.ts'

/** Browsers drop or refuse calls to `replaceState` that come much faster than this for long. */
const WRITE_EVERY_MS = 320

/** What a visit to another section changes, without touching the search. */
const SECTION_KEYS: string[] = ['mode', 'seed', 'questions', 'homework']

/** A link that lists its panels is, in a frame, a figure: no site is shown around it. */
export const isFigure = (): boolean => self !== top && 'panels' in fromFragment(location.hash)

/** A local search and an exercise share the key `seed`, so a section gets its own back. */
function ownSeed(then: Description | undefined, now: Description): Partial<Description> {
  if (!then || sameSearch(then, now) || !sameSearch({ ...then, seed: now.seed }, now)) return {}
  return { seed: then.seed, step: then.step }
}

export interface Address {
  /** Goes to another section, leaving this one for the browser's Back. */
  visit(mode: ModeName): void
}

/** `onChange` hears of each change to what the viewer shows. */
export function followAddress(viewer: NQueensElement, onChange: () => void): Address {
  let resting = true
  let written = ''
  /** The address as it was last read or written. */
  let known = ''
  /** The panels that the link named as it came. */
  let opened: PanelName[] = []
  /** What was last shown in Explore (true) and in the other sections (false). */
  const lastShown = new Map<boolean, Description>()
  const remember = (): void => void lastShown.set(viewer.mode === 'explore', viewer.description)

  const read = (): void => {
    known = location.hash
    const texts = fromFragment(known)
    const shown = fromFragment(toFragment(viewer.description))
    const changed = KEYS.filter((key) => texts[key] !== shown[key])
    // Back from another section leaves the search, and whatever is running, as it is.
    const keys = changed.every((key) => SECTION_KEYS.includes(key)) ? changed : KEYS
    viewer.pause()
    // A link is a whole description, so a value that cannot be read falls to its default.
    for (const key of keys) Reflect.set(viewer, key, key === 'lang' ? '' : PAGE_DEFAULTS[key])
    void viewer.description
    for (const key of keys) if (key in texts) viewer.setAttribute(key, texts[key] ?? '')
    // A click on a tab writes every panel into the address, which must not open them on a reload.
    opened = history.state?.opened ?? (texts.panels ? viewer.panels : [])
    viewer.site = isFigure() ? null : { opened }
    // The link stays as it came, damage and all, until the user does something.
    written = toFragment(viewer.description)
    remember()
    onChange()
  }

  const record = (how: 'replaceState' | 'pushState'): void => {
    const fragment = toFragment(viewer.description)
    if (fragment === written) return
    written = fragment
    // A frame keeps the link that its author gave it, and stays out of its host's history.
    if (self !== top) return
    try {
      history[how]({ opened }, '', `${location.href.split('#')[0]}${fragment && `#${fragment}`}`)
    } catch {
      // A sandboxed page may not change its address; Share still gives the link.
    }
    known = location.hash
  }

  const write = (): void => {
    // A link may just have been followed, with its `hashchange` still on the way.
    if (!resting || location.hash !== known || toFragment(viewer.description) === written) return
    record('replaceState')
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
    // A section may lead to Explore by itself, and Back then returns to it.
    const hasLeftSection = viewer.mode === 'explore' && 'mode' in fromFragment(written)
    if (hasLeftSection && location.hash === known) record('pushState')
    write()
    remember()
    onChange()
  }).observe(viewer, { attributes: true })
  return {
    visit(mode) {
      record('replaceState')
      remember()
      Object.assign(
        viewer,
        { mode },
        ownSeed(lastShown.get(mode === 'explore'), viewer.description),
      )
      record('pushState')
    },
  }
}
