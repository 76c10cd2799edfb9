import { expect, test } from './support.js'

test('the paste form works in a sandboxed frame, and keeps the piece that is drawn', async ({
  page,
  embed,
}) => {
  await embed('<iframe sandbox="allow-scripts" height="900" src="index.html"></iframe>')
  const frame = page.frameLocator('iframe')
  const rows = Array.from({ length: 8 }, (_, col) => 'R'.padStart(col + 1, '.').padEnd(8, '.'))
  await frame.getByText('Paste a board').click()
  await frame.locator('footer').getByRole('textbox').fill(rows.join('\n'))
  await frame.getByRole('button', { name: 'Show it' }).click()
  await expect(frame.getByText('Read an 8 × 8 board from rows of squares.')).toBeVisible()
  await expect(frame.locator('n-queens')).toHaveJSProperty('piece', 'rook')
})
