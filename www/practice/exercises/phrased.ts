import { html } from 'lit'
import { phrasesOf } from '../../viewer/kit.ts'

/** A sentence with a span around each phrase that should stay on one line. */
export function phrased(sentence: string): unknown[] {
  return phrasesOf(sentence).map((text, at) => (at % 2 ? html`<span>${text}</span>` : text))
}
