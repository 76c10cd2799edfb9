// How the tests of "Your code" work the page.
import { expect } from './support.js'

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
export const editor = (page) => page.locator('.cm-content')
export const headline = (page) => page.locator('.own-code .headline')
export const litLine = (page) => page.locator('.cm-line.lit')
/** Running code takes as long as the machine is busy; the limits themselves are counted in fuel. */
export const patiently = expect.configure({ timeout: 60_000 })

/** Pastes over all that is in the editor. */
export async function paste(page, text) {
  await editor(page).focus()
  await page.keyboard.press('ControlOrMeta+a')
  await editor(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, text)
}

export async function check(page, text, verdict) {
  await paste(page, text)
  await press(page, 'Check it')
  await patiently(headline(page)).not.toContainText('has changed')
  await patiently(headline(page)).toContainText(verdict)
}
