import type { Core } from '../core.ts'
import type { Puzzle, Square } from '../types.ts'

type Counter = InstanceType<Core['Counter']>

export interface Job {
  puzzle: Puzzle
  distinct: boolean
}

export interface Share {
  job: Job
  index: number
  of: number
}

/** Long enough for the engine to optimise the kernel. */
const WARM_UP_MS = 80
const SAMPLE_MS = 220
/** How long a sample may wait for any progress. */
const PATIENCE_MS = 1000

/** A copy of a valid puzzle that a worker can be sent, and that its owner can no longer change. */
export function jobOf({ n, piece = 'queen', pinned, blocked }: Puzzle, distinct: boolean): Job {
  const copy = (squares: Square[] = []) => Array.from(squares, ([row, col]): Square => [row, col])
  return { puzzle: { n, piece, pinned: copy(pinned), blocked: copy(blocked) }, distinct }
}

export function withCounter<T>(core: Core, job: Job, use: (counter: Counter) => T): T {
  const counter = new core.Counter(job.puzzle, job.distinct)
  try {
    return use(counter)
  } finally {
    counter.free()
  }
}

/** The counter of the last share, whose tables the next share of the same job can use. */
let idle: { key: string; counter: Counter } | undefined

/** Yields the fraction of the share that is done, and returns its tally. */
function* countShare(core: Core, { job, index, of }: Share): Generator<number, bigint, void> {
  const key = JSON.stringify(job)
  if (idle?.key !== key) idle?.counter.free()
  const counter = idle?.key === key ? idle.counter : new core.Counter(job.puzzle, job.distinct)
  idle = undefined
  try {
    counter.begin(index, of)
    while (counter.advance()) yield counter.progress()
    return counter.tally()
  } finally {
    if (of > 1 && !idle) idle = { key, counter }
    else counter.free()
  }
}

/** Returns the seconds that one thread would take, judging by the start of the count. */
function* timeCount(core: Core, job: Job): Generator<void, number, void> {
  const counter = new core.Counter(job.puzzle, job.distinct)
  try {
    let [spent, warmSpent, warmProgress] = [0, 0, 0]
    while (spent < warmSpent + SAMPLE_MS || counter.progress() === warmProgress) {
      if (spent > PATIENCE_MS) return spent / 1000 / counter.progress()
      const start = performance.now()
      if (!counter.advance()) return spent / 1000
      spent += performance.now() - start
      if (warmSpent < WARM_UP_MS) [warmSpent, warmProgress] = [spent, counter.progress()]
      yield
    }
    return (spent - warmSpent) / 1000 / (counter.progress() - warmProgress)
  } finally {
    counter.free()
  }
}

/** Multiplies neighbours, round after round, since factors of like size multiply fastest. */
function* factorial(_core: Core, n: number): Generator<number, bigint, void> {
  const rounds = Math.ceil(Math.log2(n))
  let factors = Array.from({ length: n }, (_, index) => BigInt(index + 1))
  for (let round = 0; factors.length > 1; round++) {
    const products: bigint[] = []
    for (let index = 0; index < factors.length; index += 2) {
      products.push(factors[index] * (factors[index + 1] ?? 1n))
      yield (round + index / factors.length) / rounds
    }
    factors = products
  }
  return factors[0] ?? 1n
}

export const countingTasks = { countShare, timeCount, factorial }
