// What the build makes of an import with a suffix: see scripts/build/inline.ts.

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

/** The bytes of the file, as text for `unpack`. */
declare module '*?packed' {
  const packed: string
  export default packed
}
