import { pages, snippets } from '../support/docs.js'
import { expect, test } from './support.js'

const guide = pages.find(({ path }) => path === 'docs/embedding.md').text

for (const { name, code: snippet } of snippets('html')) {
  test(`${name} shows a board`, async ({ page, embed }) => {
    await embed(snippet)
    const scope = snippet.startsWith('<iframe') ? page.frameLocator('iframe') : page
    await expect(scope.getByRole('grid')).toBeVisible()
    await expect(scope.locator('[part=problem]')).toHaveCount(0)
  })
}

test('the embedding guide names every attribute and CSS property', async ({ page, embed }) => {
  await embed('<n-queens></n-queens>')
  const names = await page.locator('n-queens').evaluate(({ constructor: type, shadowRoot }) => {
    const rules = shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules])
    const properties = rules.flatMap((rule) => rule.cssText.match(/--nqueens-[\w-]+/g) ?? [])
    return [...type.observedAttributes, ...properties]
  })
  expect(names.filter((name) => !guide.includes(`\`${name}\``))).toEqual([])
})
