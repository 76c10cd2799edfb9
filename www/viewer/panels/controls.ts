import { css, html, nothing, type TemplateResult } from 'lit'
import { live } from 'lit/directives/live.js'
import type { Moment } from '../../engine/moment.ts'
import { button, checkbox } from '../widgets.ts'
import type { Panel } from './panel.ts'

const SPEEDS = [1, 2, 4, 8, 20, 60, 200, 1000, 10_000, 100_000, Infinity]

export const controls: Panel = {
  render(view) {
    const { session, description, moment, words, question } = view
    const { action, controls: say } = words
    const { playing, goal, atStart, atEnd } = session.playback
    const { speed } = description
    const moving = playing || goal !== null
    const choose = (event: Event): void =>
      session.change({ speed: SPEEDS[(event.target as HTMLInputElement).valueAsNumber] ?? speed })
    const counter = ({ name, value }: Moment['counters'][number]): TemplateResult =>
      html`<div><dt>${say[name]}</dt><dd title=${value}>${words.number(value)}</dd></div>`

    return html`<div class="controls" part="controls">
      <div class="transport">
        ${button(action.reset, () => session.reset(), { icon: 'reset', unavailable: atStart && !moving })}
        ${button(action.back, () => session.previous(), { icon: 'back', unavailable: atStart && !question })}
        ${button(
          moving ? action.pause : action.play,
          () => (moving ? session.pause() : session.play()),
          {
            kind: 'primary',
            icon: moving ? 'pause' : 'play',
          },
        )}
        ${button(action.step, () => session.next(), { icon: 'step', unavailable: atEnd && !view.clash })}
      </div>
      <div class="row small pace">
        <label class="field">
          <span>${say.speed}</span>
          <input type="range" max=${SPEEDS.length - 1} aria-label=${say.speed}
            aria-valuetext=${speed === Infinity ? say.fastest : say.stepsASecond(speed)}
            .value=${live(String(SPEEDS.findIndex((stop) => stop >= speed)))} @input=${choose}>
          <span class="value">${speed === Infinity ? say.fastest : say.perSecond(speed)}</span>
        </label>
        ${checkbox(say.runToEnd, session.local.runToEnd, (runToEnd) => session.choose({ runToEnd }))}
        ${view.shows('timeline') ? nothing : button(words.timeline['next-solution'], () => session.go('next-solution'), { kind: 'link', unavailable: atEnd })}
      </div>
      <dl class="small" part="counters">${moment.counters.map(counter)}</dl>
    </div>`
  },
  styles: css`
    .controls { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.4em; }
    .transport { display: flex; gap: 0.4em; }
    .transport button { flex: 1 1 auto; min-width: 0; min-height: 2.75em; padding: 0 0.3em; gap: 0.2em; white-space: nowrap; }
    .transport .primary { flex: 0 0 27%; }
    .pace { justify-content: space-between; gap: 0 0.8em; }
    .pace .field { flex: 1 1 11em; }
    .pace input[type=range] { flex: 1; width: 3em; height: 1.9em; margin: 0; }
    .pace .value { width: 4.6em; color: inherit; }
    .controls dl { display: grid; grid-auto-flow: column; font-variant-numeric: tabular-nums; white-space: nowrap; }
    .controls dl div { display: flex; gap: 0 0.5em; min-width: 0; }
    .tight .controls dl div { flex-direction: column; }
    .controls dt { color: var(--_muted); }
    .controls dd { overflow: hidden; font-weight: 600; text-overflow: ellipsis; }
  `,
}
