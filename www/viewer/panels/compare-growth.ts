// How the work of each strategy grows with n.
import { THEMED } from '../figures/palette.ts'
import { type Figure, group, label, path, type Shape, shape } from '../figures/shape.ts'
import { range } from '../squares.ts'

/** The pieces that one strategy places, from n = 1. */
export interface Series {
  name: string
  placements: number[]
  isChosen: boolean
}

const WIDTH = 380
const HEIGHT = 236
const PLOT = { left: 38, right: 262, top: 8, bottom: 214 }
const FONT_SIZE = 12
const LINE_HEIGHT = 14
const POWERS = ['1', '10³', '10⁶', '10⁹', '10¹²']
const DECADES = 13

/** `all` runs from the most work to the least. */
export function drawGrowth(all: Series[]): Figure {
  const sizes = all[0].placements.length
  const x = (at: number): number => PLOT.left + (at * (PLOT.right - PLOT.left)) / (sizes - 1)
  const y = (count: number): number =>
    PLOT.bottom - (Math.log10(count) * (PLOT.bottom - PLOT.top)) / DECADES

  // Where lines end close together, each name goes below the last.
  let nameY = -Infinity
  const line = ({ name, placements, isChosen }: Series): Shape => {
    const colour = isChosen ? THEMED.accent : THEMED.muted
    const points = placements.map((count, at) => path`${x(at)},${y(count)}`).join(' ')
    nameY = Math.max(y(placements[sizes - 1]), nameY + LINE_HEIGHT)
    return group({ fill: colour, 'font-weight': isChosen ? 700 : 400 }, [
      shape('polyline', {
        points,
        fill: 'none',
        stroke: colour,
        'stroke-width': isChosen ? 2.5 : 1.25,
      }),
      label(name, PLOT.right + 6, nameY, FONT_SIZE, { 'text-anchor': 'start' }),
    ])
  }

  const axes = group({ fill: THEMED.muted }, [
    ...POWERS.flatMap((text, at) => [
      shape('path', {
        d: path`M${PLOT.left} ${y(1000 ** at)}H${PLOT.right}`,
        stroke: THEMED.border,
      }),
      label(text, PLOT.left - 6, y(1000 ** at), FONT_SIZE, { 'text-anchor': 'end' }),
    ]),
    ...range(sizes).map(
      (at) => at % 2 === 1 && label(String(at + 1), x(at), HEIGHT - 9, FONT_SIZE),
    ),
    label('n', PLOT.right + 20, HEIGHT - 9, FONT_SIZE, { 'font-style': 'italic' }),
  ])
  return { width: WIDTH, height: HEIGHT, shapes: [axes, group({}, all.map(line))] }
}
