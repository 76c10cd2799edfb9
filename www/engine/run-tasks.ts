import type { Core } from './core.ts'
import type { NodeCounts, TreeStrategy, Trials } from './run-types.ts'
import type { Puzzle, RunOptions } from './types.ts'

/** Repeats a slice of work until it has an answer. */
function* finish<Answer, Progress>(
  slice: () => Answer | undefined,
  progress: Progress,
): Generator<Progress, Answer, void> {
  for (;;) {
    const answer = slice()
    if (answer !== undefined) return answer
    yield progress
  }
}

/** The nodes of each strategy's tree, in the order given. Its progress is the figures so far. */
function* nodes(
  core: Core,
  { puzzle, strategies }: { puzzle: Puzzle; strategies: readonly TreeStrategy[] },
): Generator<NodeCounts[], NodeCounts[], void> {
  const counter = new core.CoreNodeCounter(puzzle)
  try {
    let counts: NodeCounts[] = []
    for (const strategy of strategies) {
      const toFirst = yield* finish(() => counter.toFirst(strategy), counts)
      const inAll = yield* finish(() => counter.inAll(strategy), counts)
      counts = [...counts, { inAll, toFirst }]
    }
    return counts
  } finally {
    counter.free()
  }
}

/** Runs a local search from this many seeds. Its progress is the outcomes so far. */
function* trials(
  core: Core,
  { options, starts }: { options: RunOptions; starts: number },
): Generator<Trials, Trials, void> {
  const runs = new core.CoreTrials(options, starts)
  try {
    while (!runs.work()) yield runs.outcomes()
    return runs.outcomes()
  } finally {
    runs.free()
  }
}

export const runTasks = { nodes, trials }
