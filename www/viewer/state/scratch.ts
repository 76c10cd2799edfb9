/** Finished jobs are kept for a panel that comes back into view, up to this many. */
const MOST_RESULTS = 64

interface Job {
  stop: AbortController
  wanted: boolean
  outcome?: { value: unknown }
}

/**
 * What panels keep between redraws, for as long as the search stays the same. It lets a panel be a
 * plain function, and it stops background work that nobody is looking at.
 */
export class Scratch {
  readonly #values = new Map<string, unknown>()
  readonly #jobs = new Map<string, Job>()
  #awake = false

  constructor(private readonly redraw: () => void) {}

  set awake(awake: boolean) {
    this.#awake = awake
    if (!awake) this.#stop(() => true)
  }

  /** The same value on every redraw. */
  keep<Value>(key: string, create: () => Value): Value {
    if (!this.#values.has(key)) this.#values.set(key, create())
    return this.#values.get(key) as Value
  }

  /**
   * The result of a job, or `undefined` until there is one. The first redraw that asks starts the
   * job; the first that does not ask, or the viewer going out of sight, aborts it.
   */
  background<Value>(
    key: string,
    start: (signal: AbortSignal) => Promise<Value>,
  ): Value | undefined {
    const job = this.#jobs.get(key) ?? (this.#awake ? this.#start(key, start) : undefined)
    if (job) job.wanted = true
    return job?.outcome?.value as Value | undefined
  }

  /** Called after each redraw. */
  sweep(): void {
    this.#stop((job) => !job.wanted)
    for (const [key, job] of this.#jobs) {
      if (!job.wanted && this.#jobs.size > MOST_RESULTS) this.#jobs.delete(key)
      job.wanted = false
    }
  }

  #start(key: string, start: (signal: AbortSignal) => Promise<unknown>): Job {
    const job: Job = { stop: new AbortController(), wanted: true }
    const { signal } = job.stop
    this.#jobs.set(key, job)
    start(signal).then(
      (value) => {
        job.outcome = { value }
        if (!signal.aborted) this.redraw()
      },
      (error) => signal.aborted || reportError(error),
    )
    return job
  }

  #stop(unwanted: (job: Job) => boolean): void {
    for (const [key, job] of this.#jobs) {
      if (job.outcome || !unwanted(job)) continue
      job.stop.abort()
      this.#jobs.delete(key)
    }
  }
}
