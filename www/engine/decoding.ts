/** Enough for the core to see that a text is past its 16 MB, so that no more is copied to it. */
const ENOUGH_CHARACTERS = 16 * 2 ** 20 + 2

/** The same, for a file in UTF-16. */
export const ENOUGH_BYTES: number = 2 * ENOUGH_CHARACTERS

/** The text of a file in UTF-8 or UTF-16. A title in an older encoding is garbled, but harmless. */
export function textOf(input: string | Uint8Array): string {
  if (typeof input === 'string') return input.slice(0, ENOUGH_CHARACTERS)
  // Unlike `instanceof`, this also knows the arrays of another frame.
  const kind = Object.prototype.toString.call(input).slice('[object '.length, -1)
  if (kind !== 'Uint8Array') {
    throw new TypeError(`the input must be a string or a Uint8Array, but got ${kind}`)
  }
  const bytes = input.subarray(0, ENOUGH_BYTES)
  return textOf(new TextDecoder(encodingOf(bytes)).decode(bytes))
}

/** Fewer zeros than one in so many bytes are strays, and no sign of UTF-16. */
const BYTES_PER_ZERO = 64

export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  // With no byte-order mark, UTF-16 shows in the zero half of each ASCII character.
  const zeros = [0, 0]
  for (let at = bytes.indexOf(0); at >= 0 && at < bytes.length; at++) {
    if (bytes[at] === 0) zeros[at % 2]++
  }
  if (Math.max(...zeros) * BYTES_PER_ZERO <= bytes.length) return 'utf-8'
  return zeros[1] >= zeros[0] ? 'utf-16le' : 'utf-16be'
}
