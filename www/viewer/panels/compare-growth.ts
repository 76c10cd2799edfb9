// How the work of each strategy grows with n.
import { THEMED } from '../figures/palette.ts'
import { type Figure, group, label, path, type Shape, shape } from '../figures/shape.ts'
import { range } from '../squares.ts'

/** The squares that one strategy tries, from n = 1. */
export interface Series {
  name: string
  tries: number[]
  isChosen: boolean
}

const WIDTH = 380
const HEIGHT = 236
const PLOT = { left: 38, right: 276, top: 8, bottom: 214 }
const FONT_SIZE = 12
const LINE_HEIGHT = 14
const POWERS = ['1', '10³', '10⁶', '10⁹', '10¹²']
const DECADES = 13

export function drawGrowth(all: Series[]): Figure {
  const sizes = all[0].tries.length
  const x = (at: number): number => PLOT.left + (at * (PLOT.right - PLOT.left)) / (sizes - 1)
  const y = (tries: number): number =>
    PLOT.bottom - (Math.log10(tries) * (PLOT.bottom - PLOT.top)) / DECADES

  const line = (series: Series): Shape | false => {
    // Strategies that try the same squares share a line.
    const same = all.filter(({ tries }) => String(tries) === String(series.tries))
    const isChosen = same.some((one) => one.isChosen)
    const colour = isChosen ? THEMED.accent : THEMED.muted
    const points = series.tries.map((tries, at) => path`${x(at)},${y(tries)}`).join(' ')
    const end = y(series.tries[sizes - 1])
    // Two names are stacked, away from the nearest other line.
    const stacking = all.every(({ tries }) => y(tries[sizes - 1]) <= end) ? 1 : -1
    const names = same.map(({ name }, at) =>
      label(name, PLOT.right + 6, end + stacking * at * LINE_HEIGHT, FONT_SIZE, {
        'text-anchor': 'start',
      }),
    )
    return (
      same[0] === series &&
      group({ fill: colour, 'font-weight': isChosen ? 700 : 400 }, [
        shape('polyline', {
          points,
          fill: 'none',
          stroke: colour,
          'stroke-width': isChosen ? 2.5 : 1.25,
        }),
        ...names,
      ])
    )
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
