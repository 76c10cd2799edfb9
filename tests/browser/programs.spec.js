// The programs in the Code panel really run, and search as the solver does.
import { spawnSync } from 'node:child_process'
import { runInNewContext } from 'node:vm'
import { expect, test } from './support.js'

const STRATEGIES = ['check-first', 'toggle', 'brute-force', 'permutations', 'bitmask']
const PUZZLES = ['queen', 'rook'].flatMap((piece) => [
  { n: 5, piece, pinned: [], blocked: [] },
  {
    n: 5,
    piece,
    pinned: [[2, 1]],
    blocked: [
      [0, 0],
      [3, 3],
    ],
  },
])

/** The line with which each program tries a square; the trace goes in before it. */
const TRY =
  /^( +)(columns\[row\] = col|toggle_?piece\(row, col\).*put|columns\.(push|append)|search\(row \+ 1, cols)/im

const LANGUAGES = {
  JavaScript: {
    trace: (masks) => `console.log(row, ${masks ? '31 - Math.clz32(bit)' : 'col'})`,
    run: (programs) =>
      programs.map((program) => {
        const lines = []
        runInNewContext(program, { console: { log: (...values) => lines.push(values.join(' ')) } })
        return lines
      }),
  },
  Python: {
    trace: (masks) => `print(row, ${masks ? 'bit.bit_length() - 1' : 'col'})`,
    run(programs) {
      const each =
        'import json, sys\nfor program in json.load(sys.stdin.buffer):\n  exec(program, {})\n  print("end")'
      const { stdout, stderr, error } = spawnSync('python3', ['-c', each], {
        input: JSON.stringify(programs),
        encoding: 'utf8',
      })
      expect(error?.message ?? stderr, 'python3 runs the Python programs').toBe('')
      return stdout.split(/end\r?\n/, programs.length).map((output) => output.trim().split(/\r?\n/))
    },
  },
}

for (const [language, { trace, run }] of Object.entries(LANGUAGES)) {
  test(`every ${language} program tries the solver’s squares in its order`, async ({
    page,
    embed,
  }) => {
    await embed('<n-queens panels="code"></n-queens>')
    await page.getByRole('button', { name: language }).click()
    const cases = STRATEGIES.flatMap((strategy) =>
      PUZZLES.map((puzzle) => ({ ...puzzle, strategy })),
    )
    const shown = await page.locator('n-queens').evaluate(async (viewer, cases) => {
      const results = []
      for (const puzzle of cases) {
        const { pinned: pieces, ...rest } = puzzle
        await Object.assign(viewer, { ...rest, pieces }).updateComplete
        const lines = [...viewer.shadowRoot.querySelectorAll('.listing > div')]
        const steps = [...new NQueens.Solver(puzzle)]
        const isTry = ({ kind }) =>
          kind === 'place' || (kind === 'reject' && puzzle.strategy === 'check-first')
        results.push({
          source: lines.map((line) => line.textContent).join('\n'),
          expected: [
            ...steps.filter(isTry).map(({ row, col }) => `${row} ${col}`),
            String(steps.filter(({ kind }) => kind === 'solution').length),
          ],
        })
      }
      return results
    }, cases)

    const outputs = run(
      shown.map(({ source }, at) =>
        source.replace(TRY, `$1${trace(cases[at].strategy === 'bitmask')}\n$&`),
      ),
    )
    for (const [at, { expected }] of shown.entries())
      expect(outputs[at], JSON.stringify(cases[at])).toEqual(expected)
  })
}
