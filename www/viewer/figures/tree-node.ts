import type { TreeNode } from '../../engine/moment.ts'
import type { Palette } from './palette.ts'
import { label, type Shape, shape } from './shape.ts'

/** A node's width and height, in a figure's units. */
export const NODE = 20

/** How a node looks. A verdict that the search has not reached yet is not shown. */
export type Look = TreeNode['fate'] | 'open' | 'ahead' | 'question'

/** One node around the origin. The looks differ in shape, not only in colour. */
export function nodeShapes(look: Look, text: string, palette: Palette): Shape[] {
  const { surface, muted, accent, conflict } = palette
  const disc = (fill: string, stroke = fill, r = NODE / 2 - 1): Shape =>
    shape('circle', { r, fill, stroke })
  const name = (fill: string, content = text): Shape =>
    label(content, 0, 0, content.length > 1 ? 11 : 13, { fill, 'font-weight': 600 })
  // It makes the small looks as easy to hit as the others.
  const ground = shape('circle', { r: NODE / 2, opacity: 0 })
  switch (look) {
    case 'missed':
    case 'ahead':
      return [ground, disc(muted, 'none', 1.8)]
    case 'question':
      return [disc(surface, accent), name(accent, '?')]
    case 'rejected':
      return [
        ground,
        shape('path', {
          d: 'M-4-4l8 8m0-8l-8 8',
          stroke: conflict,
          'stroke-width': 2,
          'stroke-linecap': 'round',
        }),
      ]
    case 'open':
      return [disc(accent), name(palette['on-accent'])]
    case 'branch':
      return [disc(surface, muted), name(palette.text)]
    case 'astray':
    case 'dead-end':
      return [
        shape('path', {
          d: 'M-8-8h16v16h-16z',
          fill: surface,
          stroke: conflict,
          'stroke-width': 1.2,
        }),
        name(palette.text),
      ]
    case 'solution':
      return [shape('path', { d: 'M0-13L13 0L0 13L-13 0z', fill: palette.solution }), name(surface)]
  }
}
