import { css, html } from 'lit'
import { guard } from 'lit/directives/guard.js'
import { live } from 'lit/directives/live.js'
import type { Survey } from '../../engine/moment.ts'
import type { Search } from '../../engine/search.ts'
import { button } from '../widgets.ts'
import type { Panel } from './panel.ts'

const JUMPS = [
  'previous-solution',
  'next-solution',
  'next-dead-end',
  'step-over',
  'step-out',
] as const

export const survey = (search: Search, signal: AbortSignal): Promise<Survey | null> =>
  search.survey(signal)
const furthestStep = () => ({ index: 0 })

export const timeline: Panel = {
  render({ session, cache, description, moment, words, question }) {
    const say = words.timeline
    const whole = cache.background(survey)
    const furthest = cache.state(furthestStep)
    furthest.index = Math.max(furthest.index, moment.index)
    const { from, to, step } = description
    const end = Math.max(Math.min(to ?? Infinity, whole?.steps ?? to ?? furthest.index), from)
    const seek = (event: Event): void => {
      const { valueAsNumber } = event.target as HTMLInputElement
      const wanted = Math.min(Math.max(Math.round(valueAsNumber), 0), Number.MAX_SAFE_INTEGER)
      void session.go({ step: Number.isNaN(wanted) ? moment.index : wanted })
    }
    const marks = (): string =>
      (question ? [] : (whole?.marks ?? []))
        .filter((index) => index >= from && index <= end)
        .map((index) => `M${(((index - from) / (end - from || 1)) * 1000).toFixed(1)} 0v1`)
        .join('')
    const { atStart, atEnd } = session.playback
    const unavailable: Record<string, boolean> = {
      'previous-solution':
        atStart || moment.solutions <= (moment.step?.kind === 'solution' ? 1 : 0),
      'step-out': atEnd || moment.route.length === 0,
    }

    return html`<div class="timeline small" part="timeline" role="group" aria-label=${words.panel.timeline}>
      <div class="track">
        <input type="range" aria-label=${say.position} min=${from} max=${end} .value=${live(String(Math.min(step, end)))} @input=${seek}>
        <svg viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true"><path d=${guard([whole, from, end, !question], marks)}></path></svg>
      </div>
      <div class="row place">
        <input type="number" aria-label=${say.stepNumber} min=${from} .value=${String(moment.index)} @change=${seek}>
        <span class="muted">${whole ? say.of(whole.steps) : whole === null ? say.tooLarge : say.measuring}</span>
      </div>
      <div class="row jumps">${JUMPS.map((goal) =>
        button(say[goal], () => session.go(goal), { unavailable: unavailable[goal] ?? atEnd }),
      )}</div>
    </div>`
  },
  styles: css`
    .timeline { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 1em; }
    .track { position: relative; flex: 1 1 16em; }
    .track input { display: block; width: 100%; height: 2.2em; margin: 0; }
    .track svg { position: absolute; bottom: -1px; left: 8px; width: calc(100% - 16px); height: 7px; overflow: visible; pointer-events: none; }
    .track path { stroke: var(--_solution); stroke-width: 2px; vector-effect: non-scaling-stroke; }
    .place input { width: 7.5em; padding-right: 0.2em; font-variant-numeric: tabular-nums; }
    .jumps { flex-basis: 100%; gap: 0.35em; }
    .tight .jumps button:nth-child(-n + 2) { flex-basis: 40%; }
    .jumps button { flex: auto; padding: 0 0.6em; }
  `,
}
