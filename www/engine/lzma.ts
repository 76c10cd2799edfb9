// A decoder for the `.lzma` files that the build makes, with the format's default settings. It
// travels in every script, where a library's would cost much of what LZMA saves.

const SIZE_OFFSET = 5
const CODE_OFFSET = 14
/** Probabilities are out of 2 ** 11. */
const CERTAIN = 2048
/** The states below this one follow a literal; the others follow a match. */
const FIRST_MATCH_STATE = 7
const SHORTEST_MATCH = 2

/** How likely a 0 is, in each of some contexts. */
type Model = Uint16Array

function model(contexts: number): Model {
  return new Uint16Array(contexts).fill(CERTAIN / 2)
}

/** Reads bits that were coded by how likely they are, and learns from each as the encoder did. */
class RangeDecoder {
  #range = 2 ** 32 - 1
  #code: number
  #at = CODE_OFFSET + 4

  constructor(private readonly input: Uint8Array) {
    this.#code = new DataView(input.buffer, input.byteOffset).getUint32(CODE_OFFSET)
  }

  bit(model: Model, context: number): number {
    const chance = model[context]
    const bound = (this.#range >>> 11) * chance
    const bit = this.#code < bound ? 0 : 1
    model[context] += bit ? -(chance >> 5) : (CERTAIN - chance) >> 5
    this.#narrow(bit * bound, bit ? this.#range - bound : bound)
    return bit
  }

  /** A number whose bits are all as likely to be 0 as 1. */
  plain(bits: number): number {
    let value = 0
    for (let read = 0; read < bits; read++) {
      const half = this.#range >>> 1
      const bit = this.#code < half ? 0 : 1
      this.#narrow(bit * half, half)
      value = value * 2 + bit
    }
    return value
  }

  /** A number, highest bit first. The bits read so far are the context of the next. */
  tree(model: Model, root: number, bits: number): number {
    let node = 1
    while (node < 1 << bits) node = node * 2 + this.bit(model, root + node)
    return node - (1 << bits)
  }

  /** The same, lowest bit first. */
  reversedTree(model: Model, root: number, bits: number): number {
    const value = this.tree(model, root, bits)
    let reversed = 0
    for (let bit = 0; bit < bits; bit++) reversed = reversed * 2 + ((value >> bit) & 1)
    return reversed
  }

  #narrow(skipped: number, range: number): void {
    this.#code -= skipped
    this.#range = range
    if (range >= 2 ** 24) return
    this.#code = this.#code * 256 + this.input[this.#at++]
    this.#range *= 256
  }
}

/** After a match, the byte that would have continued it is a hint for as long as it is right. */
function literalReader(decoder: RangeDecoder): (previous: number, hint: number | null) => number {
  const literals = model(8 * 0x300)
  return (previous, hint) => {
    let node = 1
    for (let shift = 7; shift >= 0; shift--) {
      const expected = hint === null ? -1 : (hint >> shift) & 1
      const bit = decoder.bit(literals, (previous >> 5) * 0x300 + (expected + 1) * 0x100 + node)
      if (bit !== expected) hint = null
      node = node * 2 + bit
    }
    return node & 0xff
  }
}

function lengthReader(decoder: RangeDecoder): (phase: number) => number {
  const [isLonger, short, medium, long] = [2, 32, 32, 256].map(model)
  return (phase) => {
    if (!decoder.bit(isLonger, 0)) return SHORTEST_MATCH + decoder.tree(short, phase * 8, 3)
    if (!decoder.bit(isLonger, 1)) return SHORTEST_MATCH + 8 + decoder.tree(medium, phase * 8, 3)
    return SHORTEST_MATCH + 16 + decoder.tree(long, 0, 8)
  }
}

/** A distance comes as a slot, which gives its length and top two bits, and then its other bits. */
function distanceReader(decoder: RangeDecoder): (length: number) => number {
  const [slots, near, lowest] = [256, 128, 16].map(model)
  return (length) => {
    const slot = decoder.tree(slots, Math.min(length - SHORTEST_MATCH, 3) * 64, 6)
    if (slot < 4) return 1 + slot
    const bits = (slot >> 1) - 1
    const top = (2 + (slot & 1)) << bits
    if (slot < 14) return 1 + top + decoder.reversedTree(near, top - slot, bits)
    return 1 + top + decoder.plain(bits - 4) * 16 + decoder.reversedTree(lowest, 0, 4)
  }
}

/** The data is a series of literal bytes and of matches, which copy what came some way before. */
export function decompress(input: Uint8Array): Uint8Array {
  const size = new DataView(input.buffer, input.byteOffset).getUint32(SIZE_OFFSET, true)
  const output = new Uint8Array(size)
  const decoder = new RangeDecoder(input)
  const readLiteral = literalReader(decoder)
  const readDistance = distanceReader(decoder)
  const readLength = lengthReader(decoder)
  const readRepeatLength = lengthReader(decoder)
  const [isMatch, isRepeat, isLong, isOlder] = [48, 12, 48, 36].map(model)
  /** The latest four, which a match may repeat. */
  const distances = [1, 1, 1, 1]
  /** Sums up what kinds the last few items were. */
  let state = 0

  for (let at = 0; at < size; ) {
    const phase = at % 4
    const afterMatch = state >= FIRST_MATCH_STATE
    if (!decoder.bit(isMatch, state * 4 + phase)) {
      output[at] = readLiteral(output[at - 1] ?? 0, afterMatch ? output[at - distances[0]] : null)
      at++
      state = Math.max(state - (state < 10 ? 3 : 6), 0)
      continue
    }

    let length: number
    if (decoder.bit(isRepeat, state)) {
      let age = 0
      while (age < 3 && decoder.bit(isOlder, state * 3 + age)) age++
      const isOneByte = age === 0 && !decoder.bit(isLong, state * 4 + phase)
      distances.unshift(...distances.splice(age, 1))
      length = isOneByte ? 1 : readRepeatLength(phase)
      state = afterMatch ? 11 : isOneByte ? 9 : 8
    } else {
      length = readLength(phase)
      distances.pop()
      distances.unshift(readDistance(length))
      state = afterMatch ? 10 : 7
    }
    for (const end = at + length; at < end; at++) output[at] = output[at - distances[0]]
  }
  return output
}
