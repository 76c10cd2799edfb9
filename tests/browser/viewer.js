// The viewer as a user finds it: by roles and names.

/** Locators for the one viewer on a page. */
export function viewerOn(page) {
  const element = page.locator('n-queens')
  const button = (name) => element.getByRole('button', { name, exact: true })
  return {
    element,
    button,
    reason: element.locator('[part=reason]').getByRole('status'),
    problem: element.getByRole('alert'),
    tab: (name) => element.getByRole('tab', { name }),
    square: (row, col) =>
      element.getByRole('grid').getByRole('row').nth(row).getByRole('gridcell').nth(col),
    counters: element.locator('[part=counters] dd'),
    step: () => element.evaluate((viewer) => viewer.step),
    /** Each square that holds a piece, as "row,col". */
    pieces: () =>
      element
        .getByRole('gridcell', { name: /queen|rook/ })
        .evaluateAll((cells) => cells.map((cell) => cell.dataset.square)),
    async press(name, times = 1) {
      for (let count = 0; count < times; count++) await button(name).click()
    },
    async setting(change) {
      const summary = button('Settings')
      await summary.click()
      await change(element)
      await summary.click()
    },
  }
}
