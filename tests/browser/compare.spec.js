import { accessibilityViolations, expect, test } from './support.js'

const viewer = (attributes) => `<n-queens ${attributes} panels="board compare"></n-queens>`

/** The counts for queens and for rooks. */
const counts = (page, strategy) =>
  page.locator('.compare').getByRole('row', { name: strategy }).getByRole('cell')

test('it gives the squares that each strategy tries, for both pieces', async ({ page, embed }) => {
  await embed(viewer('n="8"'))
  await expect(counts(page, 'Check first')).toHaveText(['15,720', '554,248'])
  await expect(counts(page, 'Toggle')).toHaveText(['15,720', '554,248'])
  await expect(counts(page, 'Brute force')).toHaveText(['19,173,960', '19,173,960'])
  await expect(counts(page, 'Permutations')).toHaveText(['109,600', '109,600'])
  await expect(counts(page, 'Bit masks')).toHaveText(['2,056', '109,600'])
  await expect(page.getByRole('img', { name: /^n = 12: Check first 10,103,868;/ })).toBeVisible()
  expect(await accessibilityViolations(page)).toEqual([])
})

test('the count for a pinned puzzle is the one that its search ends on', async ({
  page,
  embed,
}) => {
  await embed(viewer('n="6" pieces="2,0" blocked="1,1" strategy="toggle"'))
  const places = await page.evaluate(() => {
    const options = { n: 6, pinned: [[2, 0]], blocked: [[1, 1]], strategy: 'toggle' }
    return [...new NQueens.Solver(options)].filter(({ kind }) => kind === 'place').length
  })
  await expect(page.locator('.compare [aria-current]')).toHaveText(String(places))
})

test('at n = 32 formulas stay exact, and the rest is called too large', async ({ page, embed }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  await embed(viewer('n="32"'))
  const tooLarge = counts(page, 'Check first').first()
  await expect(tooLarge).toHaveText('too large to count')
  const bruteForce = ((32n ** 33n - 32n) / 31n).toLocaleString('en')
  await expect(counts(page, 'Brute force')).toHaveText([bruteForce, bruteForce])
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320)
})

test('no worker starts until the panel is shown', async ({ page, embed }) => {
  const workers = []
  page.on('worker', (worker) => workers.push(worker))
  await embed('<n-queens n="5"></n-queens>')
  await page.getByRole('button', { name: 'Step', exact: true }).click()
  expect(workers).toEqual([])
  await page.locator('n-queens').evaluate((element) => element.setAttribute('panels', 'compare'))
  await expect(counts(page, 'Bit masks')).toHaveText(['53', '325'])
  await expect.poll(() => workers).not.toEqual([])
})
