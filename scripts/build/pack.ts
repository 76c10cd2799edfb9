import { compress } from 'lzma1'
import { unpack } from '../../www/engine/wasm-loader.ts'
import { Failure } from '../shell.ts'
import { cached } from './cache.ts'

/** Higher levels are slower, and gain next to nothing. */
const LEVEL = 7

/** Bytes as text that a script can carry, and that `unpack` reads: LZMA, in base64. */
export function pack(bytes: Uint8Array): string {
  return cached([`lzma ${LEVEL}`, bytes], () => {
    const packed = Buffer.from(compress(bytes, LEVEL)).toString('base64')
    if (Buffer.compare(unpack(packed), bytes) === 0) return packed
    throw new Failure('A packed file does not unpack to the same bytes.')
  })
}
