import type { Search } from '../../engine/search.ts'

/** Finished work is kept for a panel that comes back into view, up to this many results. */
const MOST_RESULTS = 64

/** Work in the background. It is known by its function, which must be declared once, not inline. */
type Work<Arguments extends unknown[], Value> = (
  search: Search,
  signal: AbortSignal,
  ...given: Arguments
) => Promise<Value>

interface Started {
  work: unknown
  given: string
  stop: AbortController
  wanted: boolean
  outcome?: { value: unknown }
}

/**
 * What panels keep between redraws, for as long as the search stays the same. It lets a panel be a
 * plain function, and it stops background work that nobody is looking at.
 */
export class PanelCache {
  readonly #states = new Map<() => unknown, unknown>()
  readonly #started = new Set<Started>()
  #life = new AbortController()
  #awake = false

  constructor(
    private readonly search: Search,
    private readonly redraw: () => void,
  ) {}

  set awake(awake: boolean) {
    this.#awake = awake
    if (!awake) this.#stop(() => true)
  }

  /** For work that a user has asked for, which goes on unseen until `close`. */
  get signal(): AbortSignal {
    return this.#life.signal
  }

  /** The one value that `create` makes for this search. Declare it once, not inline. */
  state<Value>(create: () => Value): Value {
    if (!this.#states.has(create)) this.#states.set(create, create())
    return this.#states.get(create) as Value
  }

  /**
   * The result of some work, or `undefined` until there is one. The first redraw that asks starts
   * it; the first that does not ask, or the viewer going out of sight, aborts it.
   */
  background<Arguments extends unknown[], Value>(
    work: Work<Arguments, Value>,
    ...given: Arguments
  ): Value | undefined {
    const key = JSON.stringify(given)
    const known = [...this.#started].find((one) => one.work === work && one.given === key)
    if (known) known.wanted = true
    else if (this.#awake) this.#start(work, given)
    return known?.outcome?.value as Value | undefined
  }

  /** Called after each redraw. */
  sweep(): void {
    this.#stop((one) => !one.wanted)
    for (const one of this.#started) {
      if (!one.wanted && this.#started.size > MOST_RESULTS) this.#started.delete(one)
      one.wanted = false
    }
  }

  /** Stops all work, since the search was replaced or the viewer has left the page. */
  close(): void {
    this.awake = false
    this.#life.abort()
    this.#life = new AbortController()
  }

  #start<Arguments extends unknown[]>(work: Work<Arguments, unknown>, given: Arguments): void {
    const stop = new AbortController()
    const started: Started = { work, given: JSON.stringify(given), stop, wanted: true }
    this.#started.add(started)
    work(this.search, stop.signal, ...given).then(
      (value) => {
        started.outcome = { value }
        if (!stop.signal.aborted) this.redraw()
      },
      (error) => stop.signal.aborted || reportError(error),
    )
  }

  #stop(unwanted: (one: Started) => boolean): void {
    for (const one of this.#started) {
      if (one.outcome || !unwanted(one)) continue
      one.stop.abort()
      this.#started.delete(one)
    }
  }
}
