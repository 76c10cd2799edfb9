import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { compress } from 'lzma1'
import { unpack } from '../../www/engine/wasm-loader.ts'
import { Failure } from '../shell.ts'

/** Packing takes seconds, and the same files are packed in every build. */
const CACHE = 'target/packed'

/** Higher levels are slower, and gain next to nothing. */
const LEVEL = 7

/** Bytes as text that a script can carry, and that `unpack` reads: LZMA, in base64. */
export function pack(bytes: Uint8Array): string {
  const cached = join(CACHE, createHash('sha256').update(bytes).digest('hex'))
  if (existsSync(cached)) return readFileSync(cached, 'utf8')

  const packed = Buffer.from(compress(bytes, LEVEL)).toString('base64')
  if (Buffer.compare(unpack(packed), bytes) !== 0) {
    throw new Failure('A packed file does not unpack to the same bytes.')
  }
  mkdirSync(CACHE, { recursive: true })
  writeFileSync(cached, packed)
  return packed
}
