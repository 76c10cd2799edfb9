import { expect, fileUrl, test } from './support.js'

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
