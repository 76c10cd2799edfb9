// A picture as pixels. The browser draws the same SVG that a file would hold.
import type { Picture } from './picture.ts'

/** Sharp on a slide or a dense screen. */
const PNG_SCALE = 2
/** In px. Not every browser has a wider canvas. */
export const WIDEST_PNG = 16_384

function dataUrlOf({ svg }: Picture): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`
}

async function paint(picture: Picture, scale: number): Promise<CanvasRenderingContext2D> {
  const image = new Image()
  await new Promise((resolve, reject) => {
    image.onload = resolve
    image.onerror = () => reject(new Error('the browser would not draw an SVG image'))
    image.src = dataUrlOf(picture)
  })
  const [width, height] = [picture.width * scale, picture.height * scale]
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('the browser gave no canvas to draw on')
  context.drawImage(image, 0, 0, width, height)
  return context
}

export async function pixelsOf(picture: Picture): Promise<ImageData> {
  return (await paint(picture, 1)).getImageData(0, 0, picture.width, picture.height)
}

export async function pngOf(picture: Picture): Promise<Blob> {
  const { canvas } = await paint(picture, picture.width * PNG_SCALE > WIDEST_PNG ? 1 : PNG_SCALE)
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'))
  if (!png) throw new Error('the browser would not make a PNG')
  return png
}
