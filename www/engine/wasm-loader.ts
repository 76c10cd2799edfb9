import { decompress } from './lzma.ts'

/**
 * The bytes of a wasm module that the build has inlined. It is compressed before it becomes
 * base64, because gzip alone does not win back what base64 adds; LZMA saves a sixth over deflate.
 */
export function unpack(packed: string): Uint8Array {
  const text = atob(packed)
  const bytes = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
  return decompress(bytes)
}

/** The browser cannot run the core. Its `cause` is the browser's own error. */
export class UnsupportedError extends Error {
  override name = 'UnsupportedError'

  constructor(cause: unknown) {
    super(
      'N-Queens Viewer needs WebAssembly with SIMD (Chrome 115, Firefox 113, Safari 16.4 or later), ' +
        "and 'wasm-unsafe-eval' if the page has a Content-Security-Policy.",
      { cause },
    )
  }
}

/** Makes a function that starts a wasm module on its first call, so that users need no init. */
export function lazily<Bindings extends { initSync(source: { module: Uint8Array }): unknown }>(
  bindings: Bindings,
  bytes: () => Uint8Array,
): () => Bindings {
  let started = false
  return () => {
    if (!started) {
      try {
        bindings.initSync({ module: bytes() })
      } catch (cause) {
        throw new UnsupportedError(cause)
      }
      started = true
    }
    return bindings
  }
}
