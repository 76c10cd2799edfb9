import { lazily, unpack } from '../engine/wasm-loader.ts'
import * as bindings from './generated/bindings.js'
import { packedWasm } from './generated/wasm.ts'

export type PracticeCore = typeof bindings

let bytes: Uint8Array | undefined

/** The module itself, which the sandbox's worker is sent. */
export function practiceBytes(): Uint8Array {
  bytes ??= unpack(packedWasm)
  return bytes
}

/** The bindings of the wasm that judges exercises and learners' code. */
export const practiceCore: () => PracticeCore = lazily(bindings, practiceBytes)
