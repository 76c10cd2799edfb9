// Takes the programs from the Code panel, so that a test can run them.
import { Run } from '../../lib/index.js'

const STRATEGIES = [
  ...['check-first', 'toggle', 'brute-force', 'permutations', 'bitmask', 'flags'],
  ...['forward-checking', 'fewest-squares'],
]
const CASES = STRATEGIES.flatMap((strategy) =>
  ['queen', 'rook'].flatMap((piece) => [
    { n: 5, piece, strategy, pinned: [], blocked: [] },
    { n: 5, piece, strategy, pinned: [[2, 1]], blocked: [0, 3].map((at) => [at, at]) },
  ]),
)

/** The first such line of `search` is the one that tries a square. */
const TRY =
  /^( +)(columns\[row\] . col|toggle_?piece\(row, col\).*place|columns\.(push|append)|search\(row \+ 1, cols|if \(?cols\[col\])/im

const lineCount = (text) => text.split('\n').length

/**
 * Each program in one language, with `print(a, b)` put in before the line that tries a square, and
 * what it should then print: the search's own tries in order, and its count. `base` is the number
 * of the first row. The page must hold an `<n-queens panels="code">`.
 */
export async function tracedPrograms(page, program, print, base = 0) {
  const shown = await page.locator('n-queens').evaluate(
    async (viewer, [program, cases]) => {
      const results = []
      for (const puzzle of cases) {
        const { pinned: pieces, ...rest } = puzzle
        await Object.assign(viewer, { ...rest, pieces, program }).updateComplete
        const lines = [...viewer.shadowRoot.querySelectorAll('.listing > div')]
        results.push(lines.map((line) => line.textContent).join('\n'))
      }
      return results
    },
    [program, CASES],
  )
  return shown.map((text, at) => {
    const steps = [...new Run(CASES[at])]
    const { strategy, pinned } = CASES[at]
    const masks = strategy === 'bitmask'
    const checksFirst = strategy === 'check-first' || strategy === 'flags'
    const tries = steps.filter(({ kind }) => kind === 'place' || (kind === 'reject' && checksFirst))
    return {
      name: JSON.stringify(CASES[at]),
      addedByPins: pinned.length > 0 ? lineCount(text) - lineCount(shown[at - 1]) : 0,
      source: text.replace(TRY, `$1${print('row', masks ? 'bit' : 'col')}\n$&`),
      expected: [
        ...tries.map(({ row, col }) => `${row + base} ${masks ? 2 ** col : col + base}`),
        String(steps.filter(({ kind }) => kind === 'solution').length),
      ],
    }
  })
}

/** The lines of each program, from the output of all of them with "end" after each. */
export const outputsOf = (text) =>
  text
    .split(/end\r?\n/)
    .slice(0, -1)
    .map((output) => output.trim().split(/\r?\n/))
