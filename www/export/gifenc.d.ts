// The part of gifenc that is used here. The package has no types of its own.
declare module 'gifenc' {
  type Colour = number[]

  interface FrameOptions {
    /** The first frame's is the whole file's. */
    palette?: Colour[] | undefined
    /** In milliseconds. */
    delay?: number
    transparent?: boolean
    transparentIndex?: number
    dispose?: number
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void
    finish(): void
    bytes(): Uint8Array<ArrayBuffer>
  }

  export function nearestColorIndex(palette: Colour[], colour: Colour): number
}
