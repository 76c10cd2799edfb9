import { expect, test } from './support.js'

test('the page loads the editor and QuickJS for Your code alone', async ({ page }) => {
  const scripts = []
  page.on('request', (request) => scripts.push(...(request.url().match(/\w+\.js$/) ?? [])))
  await page.goto('/#mode=predict')
  await expect(page.getByRole('grid')).toBeVisible()
  expect(scripts.sort()).toEqual(['exercises.js', 'nqueens.js', 'page.js'])

  await page.locator('n-queens').evaluate((viewer) => Object.assign(viewer, { mode: 'code' }))
  await expect(page.locator('.cm-editor').first()).toBeVisible()
  expect(scripts).toContain('practice.js')
})
