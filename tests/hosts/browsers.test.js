import assert from 'node:assert/strict'
import { after, before, describe, test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { repositoryPath } from '../node/support.js'
import { browserNames, launch } from './webdriver.ts'

/** Runs in the page: what matches inside the viewer, once it is drawn. */
async function insideViewer(selector) {
  const viewer = document.querySelector('n-queens')
  await viewer.updateComplete
  return [...viewer.shadowRoot.querySelectorAll(selector)]
}

for (const name of browserNames) {
  const skip = name === 'webkit' && process.platform !== 'linux' && 'WebKitGTK needs Linux'

  describe(name, { skip }, () => {
    let browser
    before(async () => {
      browser = await launch(name)
    })
    after(() => browser?.close())
    const open = (path, fragment = '') =>
      browser.goto(pathToFileURL(repositoryPath(path)) + fragment)

    test('a pinned queen leads the solver to her solution', async () => {
      await open('dist/index.html', '#speed=200')
      const squares = await browser.evaluate(insideViewer, '[role=gridcell]')
      await browser.click(squares[2])
      await browser.evaluate(() => {
        window.solved = new Promise((resolve) => {
          document.addEventListener('solution', (event) => resolve(event.detail.columns))
        })
      })
      const [play] = await browser.evaluate(insideViewer, '[part=controls] .primary')
      await browser.click(play)
      assert.deepEqual(await browser.evaluate(() => window.solved), [2, 0, 3, 1])
    })

    test('a plain page counts in workers', async () => {
      await open('examples/page/index.html')
      const count = () => NQueens.count({ n: 14 }, { workers: 2 }).then(String)
      assert.equal(await browser.evaluate(count), '365596')
    })
  })
}
