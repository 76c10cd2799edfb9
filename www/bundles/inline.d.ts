// What the build makes of an import with a suffix: see scripts/bundle.ts.

/** The file and all that it imports, as the source of one classic script. */
declare module '*?script' {
  const source: string
  export default source
}

/** The text of the file. */
declare module '*?text' {
  const text: string
  export default text
}

/** The bytes of the file, which travel as base64. */
declare module '*?bytes' {
  const bytes: Uint8Array<ArrayBuffer>
  export default bytes
}
