import * as bindings from './generated/bindings.js'
import wasm from './generated/bindings_bg.wasm?bytes'
import { lazily } from './wasm-loader.ts'

export type Core = typeof bindings

/** The module itself, which workers are sent. */
export const coreBytes = (): Uint8Array => wasm

/** The bindings of the one wasm instance that everything on this thread shares. */
export const core: () => Core = lazily(bindings, wasm)
