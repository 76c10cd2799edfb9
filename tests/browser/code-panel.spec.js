// The programs in the Code panel really run, and search as the viewer does. Java and C++ are in
// tests/hosts.
import { spawnSync } from 'node:child_process'
import { runInNewContext } from 'node:vm'
import { outputsOf, tracedPrograms } from '../support/programs.js'
import { expect, test } from './support.js'

function runJavaScript(programs) {
  return programs.map((program) => {
    const lines = []
    runInNewContext(program, { console: { log: (...values) => lines.push(values.join(' ')) } })
    return lines
  })
}

function runPython(programs) {
  const each =
    'import json, sys\nfor program in json.load(sys.stdin.buffer):\n  exec(program, {})\n  print("end")'
  const { stdout, stderr, error } = spawnSync('python3', ['-c', each], {
    input: JSON.stringify(programs),
    encoding: 'utf8',
  })
  expect(error?.message ?? stderr, 'python3 runs the programs').toBe('')
  return outputsOf(stdout)
}

/** Pseudocode as Python, with arrays that have nothing outside 1..n. */
const asPython = (pseudocode) =>
  `none, true, false = None, True, False\n${pseudocode}`
    .replace(/ *\/\/.*/g, '')
    .replaceAll('−', '-')
    .replaceAll(' = ', ' == ')
    .replace('false ==', 'false =')
    .replaceAll('←', '=')
    .replaceAll('≠', '!=')
    .replace('2ⁿ', '2 ** n')
    .replace(/(?:procedure|function) (.*)/g, 'def $1:\n  global count')
    .replace(/for (\w+) = 1 to (.*)/g, 'for $1 in range(1, $2 + 1):')
    .replace(/ then|(while .*)/g, '$1:')
    .replace('array[1..n][1..n] of 0', '{r: array[1..n] of 0 for r in range(1, n + 1)}')
    .replace(/array\[1\.\.(.*?)\](?: of (\w+))?/g, 'dict.fromkeys(range(1, $1 + 1), $2)')
    .replace(
      /given = (.*)/,
      'given = {r: dict(enumerate(text, 1)) for r, text in enumerate($1, 1)}',
    )
    .replace(/allowed = (.*)/, 'allowed = dict(enumerate($1, 1))')
    .replace('columns = []', 'columns = [None]')
    .replace('.push', '.append')

for (const [program, print, run, base] of [
  ['javascript', 'console.log', runJavaScript, 0],
  ['python', 'print', runPython, 0],
  ['pseudocode', 'print', (programs) => runPython(programs.map(asPython)), 1],
]) {
  test(`every program in ${program} tries the search’s squares in its order`, async ({
    page,
    embed,
  }) => {
    await embed('<n-queens panels="code"></n-queens>')
    const programs = await tracedPrograms(page, program, (a, b) => `${print}(${a}, ${b})`, base)
    const outputs = run(programs.map(({ source }) => source))
    for (const [at, { name, expected, addedByPins }] of programs.entries()) {
      expect(outputs[at], name).toEqual(expected)
      expect(addedByPins, name).toBeLessThanOrEqual(2)
    }
  })
}

test('the lit line is in view and no line is cut, as steps, language and height change', async ({
  page,
  embed,
}) => {
  await embed('<n-queens panels="code" strategy="fewest-squares" coordinates="1"></n-queens>')
  await expect(page.getByText('This code counts from 0.')).toBeVisible()
  await page.getByLabel('Language').selectOption('Pseudocode')
  await expect(page.locator('n-queens')).toHaveAttribute('program', 'pseudocode')
  await expect(page.getByText('This code counts from')).toBeHidden()

  const faults = await page.locator('n-queens').evaluate(async (viewer) => {
    const faults = []
    const find = (selector) => viewer.shadowRoot.querySelector(selector)
    for (const program of ['pseudocode', 'cpp', 'java']) {
      for (const [step, height] of [
        [0, 97],
        [3, 97],
        [3, 61],
        [4, 143],
        [new NQueens.Run({ n: 4, strategy: viewer.strategy }).total(), 200],
      ]) {
        await Object.assign(viewer, { program, step }).updateComplete
        find('.code').style.height = `${height}px`
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))
        const box = find('.listing').getBoundingClientRect()
        for (const line of find('.listing').children) {
          const { top, bottom } = line.getBoundingClientRect()
          const isInside = top > box.top - 1.5 && bottom < box.bottom + 1.5
          const isOutside = bottom < box.top + 1.5 || top > box.bottom - 1.5
          if (!isInside && (!isOutside || line.ariaCurrent))
            faults.push([program, step, line.textContent])
        }
      }
    }
    return faults
  })
  expect(faults).toEqual([])
})
