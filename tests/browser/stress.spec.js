// Thousands of seeded random actions. Nothing may throw, and the panels must always agree.
import { expect, test } from './support.js'

const ACTIONS = 1000
const LEAST_COMPARED = { board: 200, tree: 10, reason: 40 }

/**
 * Runs in the page. It returns the first disagreement with the actions that led to it or, if there
 * is none, how often each panel was compared with a step of the search.
 */
async function monkey({ seed, actions }) {
  const viewer = document.querySelector('n-queens')
  const all = (selector) => [...viewer.shadowRoot.querySelectorAll(selector)]
  const below = (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0
    return Math.floor((seed / 2 ** 32) * limit)
  }
  const pick = (items) => items[below(items.length)]
  const click = (selector) => {
    const target = pick(all(selector).filter((one) => !/Present|발표/.test(one.textContent)))
    target?.dispatchEvent(new MouseEvent('click', { bubbles: true, composed: true }))
    return target?.ariaLabel ?? target?.textContent
  }
  const squares = () => Array.from({ length: below(3) }, () => `${below(7)},${below(7)}`).join(' ')
  const values = {
    n: () => pick([1, 2, 3, 4, 4, 5, 6, 6, 8, 8, 13, 17, 32, 33, 320, 'x']),
    piece: () => pick(['queen', 'queen', 'rook', 'king']),
    strategy: () =>
      pick([
        ...['check-first', 'toggle', 'brute-force', 'permutations', 'bitmask', 'flags', ''],
        ...['forward-checking', 'fewest-squares', 'hill-climbing', 'min-conflicts'],
      ]),
    seed: () => pick([null, below(99), 2 ** 32 - 1, 2 ** 32]),
    sideways: () => pick([null, 3, 100_000, 100_001]),
    tree: () => pick(['auto', 'checked', 'promising']),
    program: () => pick(['javascript', 'python', 'java', 'cpp', 'pseudocode', 'cobol']),
    pieces: squares,
    blocked: squares,
    step: () => pick([below(80), below(5000), 1e12, 2 ** 53 - 1, 2 ** 53, -1]),
    from: () => pick([null, null, below(40)]),
    to: () => pick([null, null, below(200)]),
    speed: () => pick([1, 8, 60, 1e5, 'max', 'max', 0]),
    inspect: () => pick([null, `${below(7)},${below(7)}`]),
    coordinates: () => pick([0, 0, 0, 1, 'chess']),
    lang: () => pick(['en', 'en', 'ko', 'fr']),
    ...Object.fromEntries(
      ['loop', 'autoplay', 'ask', 'question', 'shade', 'homework'].map((flag) => [
        flag,
        () => pick(['', null, null]),
      ]),
    ),
  }
  const acts = {
    square: () => click('[role=gridcell]'),
    button: () => click('button'),
    control: () => click('.transport button'),
    offer: () => click('.reason button, .count-all button, [role=tab], .jumps button'),
    node: () => click('[data-path]'),
    // On a phone the tree is one tab of four, and would seldom be seen at a step.
    stepInTree: () => [click('#tab-tree'), viewer.next()],
    drawer: () => click('summary'),
    async visit() {
      if (below(8) > 0) return 'nowhere'
      viewer.mode = pick(['predict', 'finish', 'diagonal'])
      for (let press = 0; press < 4; press++) {
        await viewer.updateComplete
        click('[role=gridcell], .transport button, button.primary')
      }
      viewer.mode = 'explore'
    },
    key() {
      const key = pick([
        'ArrowLeft',
        'ArrowRight',
        'ArrowDown',
        'Home',
        'End',
        'Enter',
        ' ',
        'Escape',
        'z',
        'y',
      ])
      const init = {
        key,
        ctrlKey: key.length === 1,
        bubbles: true,
        composed: true,
        cancelable: true,
      }
      pick(all('[tabindex="0"], button')).dispatchEvent(new KeyboardEvent('keydown', init))
      return key
    },
    attribute() {
      const name = pick(Object.keys(values))
      const value = values[name]()
      if (value === null) viewer.removeAttribute(name)
      else viewer.setAttribute(name, value)
      return `${name}=${value}`
    },
    seek: () => void viewer.seek(below(400)),
    reinsert: () => viewer.parentNode.append(viewer),
    frame: () => new Promise(requestAnimationFrame),
  }

  const compared = { board: 0, tree: 0, reason: 0 }

  /** What a solver of the test's own says, against the board, the tree and the reason. */
  function disagreement() {
    const {
      n,
      piece,
      strategy,
      pieces,
      blocked,
      step,
      seed,
      sideways,
      question,
      inspect,
      coordinates,
    } = viewer.description
    const reason = all('.reason p')[0]?.textContent
    if (all('.board.fast').length > 0 || step > 1e5) return null
    const solver = new NQueens.Run({
      n,
      piece,
      strategy,
      pinned: pieces,
      blocked,
      seed: seed ?? 0,
      sideways,
    })
    solver.advance(Math.max(step - 1, 0))
    const last = step > 0 ? solver.next().value : undefined
    const own = solver.pieces
    const atEnd = solver.next().done
    solver.free()
    // A local search that starts from a full board moves those pieces.
    const pins = own.length === n ? [] : pieces
    const columns = own.map(([, col]) => col)

    const expected = [...new Set([...pins, ...own].map(String))].sort()
    const named = all('[role=gridcell]').filter((cell) => /queen|rook|퀸|룩/.test(cell.ariaLabel))
    if (`${named.map((cell) => cell.dataset.square).sort()}` !== `${expected}`) return 'the grid'
    if (all('.board .pieces > g, .board .pinned > g').length !== expected.length)
      return 'the drawing'
    if (last) compared.board++

    // The order of a route is that of placing, which need not be from the top.
    const paths = all('[data-path]').filter((node) => /current path|현재 경로/.test(node.ariaLabel))
    const routes = paths.map((node) => node.dataset.path.split(',').map(Number))
    if (routes.some((route) => route.some((col) => !columns.includes(col)))) return 'the tree'
    if (routes.length > 0 && last?.kind === 'place' && viewer.tree !== 'promising') {
      if (`${routes.at(-1).toSorted()}` !== `${columns.toSorted()}`) return 'the tree'
      compared.tree++
    }

    const tellsStep =
      last &&
      reason &&
      !atEnd &&
      !question &&
      !inspect &&
      coordinates === '0' &&
      !/none that way|더 없습니다|too far|너무 멀리/.test(reason)
    const names =
      last?.kind === 'solution'
        ? `\\[${columns[0]}`
        : `ow ${last?.row}, column ${last?.col}|${last?.row}행 ${last?.col}열`
    if (tellsStep) compared.reason++
    return tellsStep && !new RegExp(names).test(reason) ? `the reason "${reason}"` : null
  }

  const log = []
  for (let done = 0; done < actions; done++) {
    const name = pick(Object.keys(acts))
    log.push(`${name} ${await acts[name]()}`)
    while (!(await viewer.updateComplete));
    const fault = disagreement()
    if (fault) return { fault, description: viewer.description, after: log.slice(-8) }
  }
  viewer.autoplay = false
  viewer.pause()
  return { compared }
}

for (const [seed, width] of [
  [1, 1280],
  [2, 360],
]) {
  test(`${ACTIONS} random actions at ${width} px, seed ${seed} @long`, async ({ page }) => {
    test.slow()
    await page.setViewportSize({ width, height: 720 })
    await page.goto('/#n=6')
    await page.addScriptTag({ url: 'exercises.js' })
    const { compared, ...disagreement } = await page.evaluate(monkey, { seed, actions: ACTIONS })
    expect(disagreement).toEqual({})
    // A run that stayed at step 0, or never showed a panel, would agree without having looked.
    for (const [panel, least] of Object.entries(LEAST_COMPARED)) {
      expect(compared[panel], `comparisons of the ${panel}`).toBeGreaterThanOrEqual(least)
    }

    // At rest, the URL opens as the same description.
    const agrees = () =>
      page.evaluate(() => {
        const viewer = document.querySelector('n-queens')
        const copy = document.createElement('n-queens')
        for (const [key, text] of new URLSearchParams(location.hash.slice(1)))
          copy.setAttribute(key, text)
        const text = (one) => JSON.stringify({ ...one.description, panels: null })
        return text(copy) === text(viewer) || [location.hash, text(viewer)]
      })
    await expect.poll(agrees).toBe(true)
  })
}
