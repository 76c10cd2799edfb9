import { lazily } from '../engine/wasm-loader.ts'
import * as bindings from './generated/bindings.js'
import wasm from './generated/bindings_bg.wasm?bytes'

export type PracticeCore = typeof bindings

/** The module itself, which the sandbox's worker is sent. */
export const practiceBytes = (): Uint8Array => wasm

/** The bindings of the wasm that judges exercises and learners' code. */
export const practiceCore: () => PracticeCore = lazily(bindings, wasm)
