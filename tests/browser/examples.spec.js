import { accessibilityViolations, expect, fileUrl, test } from './support.js'

test.describe('the reveal.js deck', () => {
  test.beforeEach(({ page }) => page.goto(fileUrl('examples/reveal/index.html')))
  const slideTitle = (page) => page.locator('section.present h2')

  test('takes clicks on a scaled slide, and keeps arrow keys from the deck', async ({ page }) => {
    await page.setViewportSize({ width: 700, height: 500 })
    const viewer = page.locator('#by-hand')
    await viewer.getByRole('gridcell').nth(6).click()
    await page.keyboard.press('ArrowRight')
    await page.keyboard.press('Space')
    await expect(viewer).toHaveAttribute('pieces', '1,2 1,3')
    await expect(slideTitle(page)).toHaveText('Place four queens')
    await page.keyboard.press('PageDown')
    await expect(slideTitle(page)).toHaveText('A dead end')
  })

  test('goes by clicker through the stretch, and on to a slide that plays', async ({ page }) => {
    await page.keyboard.press('PageDown')
    await expect(page.locator('#dead-end')).toBeInViewport({ ratio: 1 })
    for (let press = 0; press < 5; press++) await page.keyboard.press('PageDown')
    await expect(page.locator('#dead-end')).toHaveJSProperty('step', 9)
    await expect(slideTitle(page)).toHaveText('A dead end')
    await expect(page.locator('#whole-search')).toHaveJSProperty('step', 0)

    await page.keyboard.press('PageDown')
    await expect(slideTitle(page)).toHaveText('Try, undo, try again')
    await expect(page.locator('#whole-search')).not.toHaveJSProperty('step', 0)
  })
})

for (const [language, stepButton, colorScheme] of [
  ['en', 'Step', 'light'],
  ['ko', '다음', 'dark'],
]) {
  test.describe(`the lesson in ${language}`, () => {
    test.use({ colorScheme, viewport: { width: 360, height: 740 } })
    test.beforeEach(({ page }) => page.goto(fileUrl(`dist/lesson/${language}.html`)))

    test('has working figures, fits a phone and passes axe', async ({ page }) => {
      await expect(page.getByRole('grid')).toHaveCount(7)
      await expect(page.locator('[part=problem]')).toHaveCount(0)
      const deadEnd = page.locator('#dead-end')
      await deadEnd.getByRole('button', { name: stepButton, exact: true }).click()
      await expect(deadEnd).toHaveJSProperty('step', 5)
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
      expect(await accessibilityViolations(page)).toEqual([])
    })

    test('gives the numbers of squares that the search really tries', async ({ page }) => {
      const viewer = page.locator('#your-turn')
      await viewer.scrollIntoViewIfNeeded()
      const rows = page.locator('tbody tr')
      await expect(rows).toHaveCount(3)
      for (const row of await rows.all()) {
        const [n, ...claims] = await row.locator('th, td').allTextContents()
        for (const [column, strategy] of ['brute-force', 'check-first'].entries()) {
          await viewer.evaluate(
            (viewer, puzzle) =>
              Object.assign(viewer, puzzle).seek(new NQueens.Solver(puzzle).total()),
            { n: Number(n), strategy },
          )
          await expect(viewer.locator('[part=counters] dd').first()).toHaveText(claims[column])
        }
      }
    })
  })
}
