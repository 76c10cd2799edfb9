import { fileURLToPath } from 'node:url'
import { accessibilityViolations, expect, fileUrl, test } from './support.js'

const scripts = ['sprint.js']
const pathOf = (file) => fileURLToPath(fileUrl(file))

for (const [whose, solvers] of [
  ['its own', []],
  ["a learner's", ['tests/sprint/solvers.js']],
]) {
  test(`a spec runner passes with ${whose} solvers`, async ({ page, embed }) => {
    await page.route('**/chai.js', (route) =>
      route.fulfill({ path: pathOf('node_modules/chai/index.js') }),
    )
    await embed('<div id="mocha"></div>', { scripts })
    await page.addScriptTag({ path: pathOf('node_modules/mocha/mocha.js') })
    await page.evaluate(`import('/chai.js').then((chai) => {
      window.expect = chai.expect
      mocha.setup({ ui: 'bdd', timeout: 0 })
    })`)
    for (const file of [...solvers, 'tests/sprint/specs.js']) {
      await page.addScriptTag({ path: pathOf(file) })
    }
    await page.evaluate(() => new Promise((done) => window.mocha.run(done)))
    expect(await page.locator('#mocha .test.fail').allInnerTexts()).toEqual([])
    expect(await page.locator('#mocha .test.pass').count()).toBeGreaterThan(10)
  })
}

test('a view follows its board, and a click toggles a square', async ({ page, embed }) => {
  const headers = {
    'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  }
  await embed('<main></main>', { scripts, headers })
  await page.evaluate(() => {
    window.board = new Board({ n: 4 })
    document.querySelector('main').append(new BoardView({ model: board }).render())
    board.togglePiece(1, 0)
  })
  const squares = page.getByRole('gridcell')
  const conflicts = page.locator('.conflicts > *')
  await expect(squares.nth(4)).toHaveAccessibleName(/queen/i)
  await expect(conflicts).toHaveCount(0)

  await squares.nth(14).click()
  expect(await page.evaluate(() => board.hasMajorDiagonalConflictAt(-1))).toBe(true)
  await expect(conflicts).not.toHaveCount(0)

  await page.keyboard.press('Enter')
  await expect(conflicts).toHaveCount(0)
  expect(await accessibilityViolations(page)).toEqual([])
})

test('displayBoard shows the latest matrix, and leaves the page alone', async ({ page, embed }) => {
  await embed('<h1>Report</h1>', { scripts, lang: 'ko' })
  await page.evaluate(() => {
    for (const n of [0, 8, 4]) displayBoard(findNQueensSolution(n))
  })
  await expect(page.getByRole('gridcell')).toHaveCount(16)
  await expect(page.getByRole('gridcell', { name: /퀸/ })).toHaveCount(4)
  await expect(page.getByRole('heading')).toHaveText('Report')
  await expect(page.evaluate(() => displayBoard(findNQueensSolution(101)))).rejects.toThrow(/100/)
})

test('displayBoard works from a script in the head', async ({ page }) => {
  const body =
    '<!doctype html><script src="sprint.js"></script><script>displayBoard([[1]])</script>'
  await page.route('**/head.html', (route) => route.fulfill({ contentType: 'text/html', body }))
  await page.goto('/head.html')
  await expect(page.getByRole('gridcell')).toHaveCount(1)
})

test('it loads in a sandboxed frame, where storage is refused', async ({ page, embed }) => {
  await embed('<iframe sandbox="allow-scripts" srcdoc="<body>"></iframe>', { scripts: [] })
  const frame = page.frames()[1]
  await expect(frame.evaluate('localStorage')).rejects.toThrow(/sandboxed/)
  await frame.addScriptTag({ path: pathOf('dist/sprint.js') })
  await frame.evaluate('displayBoard(findNQueensSolution(4))')
  await expect(frame.getByRole('gridcell', { name: /queen/ })).toHaveCount(4)
})

test('displayBoard draws rooks only when it knows that they are', async ({ page, embed }) => {
  await embed('', { scripts })
  const conflicts = page.locator('.conflicts > *')
  for (const call of ['findNRooksSolution(4)', "structuredClone(findNRooksSolution(4)), 'rook'"]) {
    await page.evaluate(`displayBoard(${call})`)
    await expect(page.getByRole('gridcell', { name: /rook/ })).toHaveCount(4)
    await expect(conflicts).toHaveCount(0)
  }
  // The same matrix may be a wrong answer for queens.
  const hint = page.waitForEvent('console')
  await page.evaluate('[structuredClone(findNRooksSolution(4))].forEach(displayBoard)')
  await expect(conflicts).not.toHaveCount(0)
  expect((await hint).text()).toContain("displayBoard(matrix, 'rook')")
})

test('displayBoard says what is wrong with its argument', async ({ page, embed }) => {
  await embed('', { scripts })
  for (const [call, message] of [
    ['', /needs a square matrix.*got undefined/],
    ['4', /got a number/],
    ['new Board({ n: 4 })', /board\.rows\(\).*got an object/],
    ['[1, 3, 0, 2]', /row 0 is a number/],
    ["['Q.', '.Q']", /row 0 is a string/],
    ['[[0, 1], [1]]', /row 1 has length 1/],
    ["[['0']]", /the string "0"/],
    ["[[1]], 'king'", /piece must be one of/],
  ]) {
    await expect(page.evaluate(`displayBoard(${call})`)).rejects.toThrow(message)
  }
  await expect(page.getByRole('grid')).toHaveCount(0)
})
