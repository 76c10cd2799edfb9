// The learner's work, in the browser's storage. Later releases must still open this format: a new
// one gets a new key, so that an older page never overwrites what it cannot read.
const KEY = 'nqueens-viewer/code/1'

export const TABS = ['solution', 'solvers', 'board', 'printout'] as const
export type Tab = (typeof TABS)[number]

export interface Work {
  task: Tab
  /** A task without a text shows its starter. */
  texts: Partial<Record<Tab, string>>
  /** What a starter replaced, until the learner types again. */
  replaced: Partial<Record<Tab, string>>
  /** Whose `Board` the solvers run on, once the learner has chosen. */
  runOn?: 'own' | 'ours' | undefined
}

/** Whatever is damaged or out of reach counts as not saved. */
export function loadWork(): Work {
  let saved: Partial<Work> = {}
  try {
    saved = Object(JSON.parse(localStorage.getItem(KEY) ?? '{}'))
  } catch {
    // A sandboxed frame throws at the mere mention of localStorage.
  }
  const texts = (all: unknown): Work['texts'] =>
    Object.fromEntries(Object.entries(Object(all)).filter(([, text]) => typeof text === 'string'))
  return {
    task: TABS.find((task) => task === saved.task) ?? 'solution',
    texts: texts(saved.texts),
    replaced: texts(saved.replaced),
    runOn: saved.runOn === 'own' || saved.runOn === 'ours' ? saved.runOn : undefined,
  }
}

/**
 * Makes one change to what is stored, and says whether it could. It starts from the stored work,
 * since another tab may have changed another task.
 */
export function saveChange(change: (work: Work) => void): boolean {
  const work = loadWork()
  change(work)
  try {
    localStorage.setItem(KEY, JSON.stringify(work))
    return true
  } catch {
    return false
  }
}
