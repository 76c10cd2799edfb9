// A lesson is opened with the page's description in its address, and its links take that along.
import { fromFragment } from '../viewer/kit.ts'

if (Object.keys(fromFragment(location.hash)).length > 0) {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-keeps-puzzle]')) {
    // Of two values for a key the first is read, and the link's own is the lesson's language.
    link.hash = [link.hash, location.hash]
      .filter(Boolean)
      .map((hash) => hash.slice(1))
      .join('&')
  }
}
