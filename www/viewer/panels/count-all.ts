import { css, html, type TemplateResult } from 'lit'
import { type CountProgress, count } from '../../engine/count.ts'
import { estimateCount } from '../../engine/count-shares.ts'
import type { Search } from '../../engine/search.ts'
import { duration } from '../../locales/duration.ts'
import { button } from '../widgets.ts'
import type { Panel, View } from './panel.ts'

/** A count expected to take longer than this waits to be confirmed. */
const ASK_ABOVE_SECONDS = 5

interface Run {
  stage: 'idle' | 'asked' | 'confirmed'
  progress?: CountProgress | undefined
}

function refusal(error: unknown): RangeError {
  if (error instanceof RangeError) return error
  throw error
}

const counting = (): Run => ({ stage: 'idle' })

const estimate = ({ options }: Search, signal: AbortSignal): Promise<number | RangeError> =>
  estimateCount(options, { signal }).catch(refusal)

const countSolutions = (
  { options }: Search,
  signal: AbortSignal,
  onProgress: (progress: CountProgress) => void,
): Promise<bigint> => count(options, { signal, onProgress })

/** What to say, and the buttons and the bar that go with it. */
function contents(view: View): [string, ...TemplateResult[]] {
  const { cache, words, language } = view
  const say = words.count
  const run = cache.state(counting)
  const enter = (stage: Run['stage']) => (): void => {
    Object.assign(run, { stage, progress: undefined })
    view.redraw()
  }
  if (run.stage === 'idle') return ['', button(say.all, enter('asked'))]

  const cancel = button(words.action.cancel, enter('idle'))
  // The estimate refuses whatever the count would.
  const seconds = cache.background(estimate)
  if (seconds instanceof RangeError) return [say.refused(seconds.message)]
  if (seconds !== undefined && seconds > ASK_ABOVE_SECONDS && run.stage === 'asked') {
    return [
      say.estimate(duration(seconds, language)),
      cancel,
      button(say.start, enter('confirmed'), { kind: 'primary' }),
    ]
  }
  const onProgress = (progress: CountProgress): void => {
    run.progress = progress
    view.redrawNextFrame()
  }
  const total = seconds === undefined ? undefined : cache.background(countSolutions, onProgress)
  if (total !== undefined) return [say.result(total)]
  const { fraction = 0, secondsLeft } = run.progress ?? {}
  return [
    '',
    cancel,
    html`<progress aria-label=${say.progress} value=${fraction}></progress><span class="small muted">${secondsLeft ? say.left(duration(secondsLeft, language)) : ''}</span>`,
  ]
}

/** "Count all", at the foot of the Solutions panel. */
export const countAll: Panel = {
  render(view) {
    const [sentence, ...controls] = contents(view)
    return html`<div class="count-all row">${controls}<p role="status">${sentence}</p></div>`
  },
  styles: css`
    .count-all { min-height: 3em; padding-top: 0.7em; border-top: 1px solid var(--_border); overflow-wrap: anywhere; }
    .count-all progress { flex: 1 1 6em; accent-color: var(--_accent); }
    .count-all span.muted { min-width: 12em; }
  `,
}
