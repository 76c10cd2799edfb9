/** What the viewer's text stands on, where a host has chosen its background. */
export interface Backdrop {
  tone: 'light' | 'dark'
  /** The page behind shows through. */
  isSeeThrough: boolean
}

let pixel: CanvasRenderingContext2D | null

/** The lightness and the opacity, from 0 to 255, of CSS colours painted over each other. */
function paint(colours: string[]): [lightness: number, opacity: number] {
  pixel ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })
  if (!pixel) return [255, 255]
  pixel.clearRect(0, 0, 1, 1)
  for (const colour of colours) {
    // A colour that a canvas does not know leaves the last one in place.
    pixel.fillStyle = 'transparent'
    pixel.fillStyle = colour
    pixel.fillRect(0, 0, 1, 1)
  }
  const [red, green, blue, opacity] = pixel.getImageData(0, 0, 1, 1).data
  return [0.3 * red + 0.59 * green + 0.11 * blue, opacity]
}

/** `lineage` is the element and its ancestors. Null if the viewer has its own background. */
export function backdropOf(lineage: Element[]): Backdrop | null {
  const style = getComputedStyle(lineage[0])
  const chosen = style.getPropertyValue('--nqueens-background').trim()
  if (!chosen) return null
  // The host's own text is readable, so it tells what no style says, such as a slide's picture.
  const ground = paint([style.color])[0] > 160 ? 'black' : 'white'
  const behind =
    ground === 'black' ? [] : lineage.map((one) => getComputedStyle(one).backgroundColor)
  const [lightness] = paint([ground, ...behind.toReversed(), chosen])
  return { tone: lightness < 128 ? 'dark' : 'light', isSeeThrough: paint([chosen])[1] < 255 }
}
