// Works out how a program is called, by trying each way on a few small boards.
import { goalOf, printedSize } from '../../generated/bindings.js'
import { AMPLE, limits } from '../limits.ts'
import { siteFunctions } from '../methods.ts'
import type { Callee, Ran, Runtime } from '../runtime.ts'
import { type Goal, type Shape, type Stop, WHOLE_PROGRAM } from '../types.ts'
import { callOf, type Loaded, replyOf, type Subject, Trial } from './trial.ts'

/** The smallest sizes with solutions. Their counts differ, so nothing fits them all by chance. */
const TELLING_SIZES = [4, 5, 6]
/** The second square of the top row starts a solution at each size. Counted from 0, then from 1. */
const FIRST_QUEEN = ['0\n1\n', '1\n2\n']
const MOST_GUESSES = 8
/** A program that shows several solutions at any size is after all of them. */
const GOALS: Goal[] = ['all', 'one', 'count']

const SIZE_NAME = /^_?(n|num\w*|\w*size|\w*queens\w*|a|count|dim\w*|len\w*)$/i
const SOLVER_NAME = /queen|solv|solution|count|total|퀸/i
const HELPER_NAME =
  /^(is|can)[A-Z_]|create|init|make|empty|draw|display|print|format|random|valid|safe|time|bench|measure|step|node|cost|conflict|attack|fitness/i

/** A way to call the program, and how it fared at the telling sizes. */
interface Fit {
  trial: Trial
  right: number
}

export interface Found {
  trial?: Trial | undefined
  /** Why the program gave no answer, if it is known. */
  stop?: Stop | undefined
}

export const nameOf = ({ name, owner }: Callee): string => (owner ? `${owner}.${name}` : name)

export const takesSize = ({ parameters }: Callee): boolean =>
  parameters.length <= 1 || SIZE_NAME.test(parameters[0])

/** `entry` is the name of the function, or of the whole program, that the learner has chosen. */
export async function findSubject(loaded: Loaded, all: Callee[], entry?: string): Promise<Found> {
  const chosen = all.find((one) => nameOf(one) === entry)
  const functions = chosen ? [chosen] : entry === WHOLE_PROGRAM ? [] : all.filter(takesSize)
  const whole = chosen ? undefined : await loaded.runtime.run(callOf(script('input'), 4))
  if (whole?.stop?.kind === 'syntax') return { stop: whole.stop }

  const asked = whole && (await fitAskingProgram(loaded, whole))
  if (asked?.right) return asked

  const named = best(await inTurn(siteSubjects(functions), (one) => fit(loaded, one)))
  const callee = named?.trial.subject.callee
  // A `solution(row)` is the recursion itself, and n is a global.
  if (named && callee && (named.right > 0 || isGivenSize(callee))) return named

  const [silent] = siteSubjects(functions).filter(({ callee }) => callee && isGivenSize(callee))
  const first = silent && (await loaded.runtime.run(callOf(silent, TELLING_SIZES[0])))
  // Any other way to call it would wait as long.
  if (reachedLimit(first?.stop)) return { trial: new Trial(silent, loaded) }

  const { fits: guesses, stop } = await fitOwnFunctions(loaded, functions)
  const guess = best(guesses)
  if (guess?.right === TELLING_SIZES.length) return guess

  const fixed = whole && !asked ? await fitFixedProgram(loaded, whole) : undefined
  // A function that also reads a global n is right only at that n, and so is the program.
  const hasGlobalSize = sizesAssigned(loaded.scripts.code).length > 0
  if (fixed?.right && (hasGlobalSize || !guess?.right)) return fixed

  const meant = guesses.find((one) => chosen || isMeantAsSolver(one))
  const found = asked ?? (hasGlobalSize ? (fixed ?? meant) : (meant ?? fixed))
  if (found) return found

  if (!silent && whole?.stop)
    return { stop: await new Trial(script('input'), loaded).locate(whole.stop, 4) }
  if (!silent) return { stop }
  // It has the name that a site asks for, and so must answer as the site wants.
  const onlyPrints = silent.goal === 'all' && first.printed.trim() !== ''
  const printing: Subject = { ...silent, origin: 'own', answers: 'printed' }
  return { trial: new Trial(onlyPrints ? printing : silent, loaded) }
}

/** Only such a function is called wrong without having been chosen. */
function isMeantAsSolver({ trial, right }: Fit): boolean {
  const { name = '', parameters = [] } = trial.subject.callee ?? {}
  if (HELPER_NAME.test(name) || !SIZE_NAME.test(parameters[0] ?? '')) return false
  return right > 0 || /queen/i.test(name)
}

const reachedLimit = (stop: Stop | undefined): boolean =>
  stop !== undefined && stop.kind !== 'error' && stop.kind !== 'missing'

const isGivenSize = ({ parameters }: Callee): boolean => SIZE_NAME.test(parameters[0] ?? 'n')

function script(takes: Shape['takes']): Subject {
  return {
    name: WHOLE_PROGRAM,
    origin: 'own',
    piece: 'queen',
    takes,
    answers: 'printed',
    goal: 'count',
  }
}

function siteSubjects(functions: Callee[]): Subject[] {
  return siteFunctions.flatMap(({ name, origin, goal }) =>
    functions
      .filter((callee) => callee.name === name)
      .map((callee) => ({ ...script('call'), name, callee, origin, goal, answers: 'returned' })),
  )
}

/** The subject with the goal that its answers show, unless it gives none. */
async function fit(loaded: Loaded, subject: Subject): Promise<Fit | undefined> {
  const { answers, origin, piece } = subject
  const goals: (Goal | undefined)[] = []
  const runs: Ran[] = []
  for (const n of TELLING_SIZES) {
    const ran = await loaded.runtime.run(callOf(subject, n))
    goals.push(goalOf(replyOf(ran, answers), answers === 'printed', n, piece))
    runs.push(ran)
    const isHelper = subject.callee && origin === 'own' && !goals[0]
    if (isHelper || reachedLimit(ran.stop)) break
  }
  const shown = GOALS.find((one) => goals.includes(one))
  // A function that prints its answer may return 1 or 0 only to say whether it found one.
  const isFlag = ({ value, printed }: Ran): boolean =>
    (value === 0 || value === 1) && printed !== ''
  const mayFlag = answers === 'returned' && (origin === 'own' || /^c(pp)?$/.test(loaded.language))
  if (!shown || (mayFlag && runs.every(isFlag))) return undefined

  // A function may borrow a site's name for a task of its own, such as to find one solution.
  const [{ value }] = runs
  const listsOne = shown === 'one' && Array.isArray(value) && value.length === 1
  const forSite =
    origin !== 'own' && (shown === subject.goal || (subject.goal === 'all' && listsOne))
  const forJudge = shown === 'count' && (subject.takes === 'input' || subject.takes === 'cases')
  const shaped: Subject = forSite
    ? subject
    : { ...subject, goal: shown, origin: forJudge ? 'judge' : 'own' }
  const trial = new Trial(shaped, loaded)
  const attempts = await inTurn(TELLING_SIZES.slice(0, runs.length), (n) => trial.attempt(n))
  return { trial, right: attempts.filter(({ problem }) => !problem).length }
}

async function fitAskingProgram(loaded: Loaded, whole: Ran): Promise<Fit | undefined> {
  const ways: Shape['takes'][] = [
    ...(whole.read ? (['input', 'cases'] as const) : []),
    ...(/\bargv\b|\bargs ?\[/.test(loaded.scripts.code) ? (['argument'] as const) : []),
  ]
  const fits: Fit[] = []
  for (const takes of ways) {
    const found = await fit(loaded, script(takes))
    // A program that ignores what it is given is right at one size at most.
    if (found && (takes === 'input' || found.right > 1)) fits.push(found)
    if (found?.right === TELLING_SIZES.length) break
  }
  // Homework may go on to ask where the first queen stands.
  for (const square of fits.length === 0 && whole.read && whole.stop ? FIRST_QUEEN : []) {
    const found = await fit(loaded, { ...script('input'), square })
    if (found?.right === TELLING_SIZES.length && found.trial.subject.goal === 'one') return found
  }
  return best(fits)
}

/** `stop` is what kept one of them from answering, through no fault of its own. */
async function fitOwnFunctions(
  loaded: Loaded,
  functions: Callee[],
): Promise<{ fits: Fit[]; stop?: Stop | undefined }> {
  const promise = (callee: Callee): number =>
    Number(/queen/i.test(nameOf(callee))) +
    Number(SOLVER_NAME.test(callee.name)) +
    Number(SIZE_NAME.test(callee.parameters[0] ?? '')) -
    3 * Number(HELPER_NAME.test(callee.name))
  const fits: Fit[] = []
  let stop: Stop | undefined
  for (const callee of functions
    .toSorted((a, b) => promise(b) - promise(a))
    .slice(0, MOST_GUESSES)) {
    const site = siteFunctions.find(({ name }) => name === callee.name)
    const subject = { ...script('call'), name: nameOf(callee), callee }
    const first = await loaded.runtime.run(callOf(subject, TELLING_SIZES[0]))
    if (first.stop?.kind === 'missing') stop ??= first.stop
    // Each of the others would wait as long for the program to load.
    if (first.loading && first.stop?.kind === 'time') break
    for (const answers of ['returned', 'printed'] as const) {
      const found = await fit(loaded, { ...subject, answers })
      if (!found) continue
      // One that owes a count and returns nothing has only its debugging to show.
      if (
        site?.goal === 'count' &&
        found.trial.subject.goal !== 'count' &&
        first.value === undefined
      )
        continue
      fits.push(found)
      if (found.right === TELLING_SIZES.length) return { fits }
    }
  }
  return { fits, stop }
}

/** A program with an n of its own, which its boards show, or else its text. */
async function fitFixedProgram(loaded: Loaded, first: Ran): Promise<Fit | undefined> {
  // Whatever n it is judged at, it is the same run. What it reads is not its n.
  const { n: asked, input, allowance } = callOf(script('input'), TELLING_SIZES[0])
  const same = { n: asked, input, allowance: first.stop?.kind === 'time' ? AMPLE : allowance }
  const runtime: Runtime = {
    outline: () => loaded.runtime.outline(),
    run: (call) =>
      loaded.runtime.run({ ...call, ...same, ...(call.probe && { allowance: AMPLE }) }),
  }
  const { printed } = await runtime.run(callOf(script('nothing'), asked))
  const { code } = loaded.scripts
  const shown = printedSize(printed)
  const named = unique([
    ...sizesAssigned(code),
    ...numbersIn(code, /\b\w*(?:queen|solve|solution)\w*\( ?(\d+) ?\)/gi),
  ])
  const likely = unique([...(shown && shown >= TELLING_SIZES[0] ? [shown] : []), ...named]).filter(
    (n) => n > 0,
  )
  const others = numbersIn(code, /\b(\d+)\b/g).filter(
    (n) => n >= TELLING_SIZES[0] && n <= limits.largestAsked,
  )

  let wrong: Fit | undefined
  for (const n of unique([...likely, ...others])) {
    const goal = goalOf(printed, true, n, 'queen')
    if (!goal) continue
    const trial = new Trial({ ...script('nothing'), goal, fixed: n }, { ...loaded, runtime })
    const isRight = !(await trial.attempt(n)).problem
    // A wrong count for the n that is named may be the right one for some other number in the text.
    if (isRight) return likely.length === 0 || likely.includes(n) ? { trial, right: 1 } : undefined
    if (first.read) continue
    // It is called wrong only at a size that is beyond doubt.
    if (n === shown && goal !== 'count' && (named.includes(n) || others.includes(n)))
      return { trial, right: 0 }
    if (named.length === 1 && n === named[0]) wrong = { trial, right: 0 }
  }
  return wrong
}

const MOST_FIXED = 100

function sizesAssigned(code: string): number[] {
  const uncommented = code.replace(/(\/\/|#(?! ?define)).*/g, '')
  const name = /(?<![\w(]|[(,] )(?:n|\w*size|\w*queens)/.source
  return numbersIn(
    uncommented,
    new RegExp(`(?:${name}(?: ?: ?\\w+)? *= *|define +${name} +)(\\d+)\\b`, 'gi'),
  )
}

function numbersIn(code: string, pattern: RegExp): number[] {
  const numbers = [...code.matchAll(pattern)].map(([, digits]) => Number(digits))
  return unique(numbers.filter((n) => n > 0 && n <= MOST_FIXED))
}

const unique = (numbers: number[]): number[] => [...new Set(numbers)]

/** The first of those that are right most often. */
function best(fits: (Fit | undefined)[]): Fit | undefined {
  return fits.filter((one) => one !== undefined).toSorted((a, b) => b.right - a.right)[0]
}

/** A runtime does one thing at a time. */
async function inTurn<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results = []
  for (const item of items) results.push(await work(item))
  return results
}
