import * as bindings from './generated/bindings.js'
import { packedWasm } from './generated/wasm.ts'
import { lazily, unpack } from './wasm-loader.ts'

export type Core = typeof bindings

let bytes: Uint8Array | undefined

/** The module itself, which workers are sent. */
export function coreBytes(): Uint8Array {
  bytes ??= unpack(packedWasm)
  return bytes
}

/** The bindings of the one wasm instance that everything on this thread shares. */
export const core: () => Core = lazily(bindings, coreBytes)
