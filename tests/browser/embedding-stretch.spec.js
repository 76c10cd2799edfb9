// The element as a figure that plays: a stretch of the search, and rest while nobody is looking.
import { expect, test } from './support.js'

/** Notes where the viewer goes, from before it starts. */
const recorder = `<script>
  const visited = []
  const passedOn = []
  document.addEventListener('step', (event) => visited.push(event.detail.index))
  document.addEventListener('keydown', (event) => passedOn.push(event.key))
</script>`

test('autoplay plays from `from` to `to`, on a bare board', async ({ page, embed }) => {
  await embed(
    `${recorder}<n-queens from="26" to="33" autoplay speed="60" panels="board"></n-queens>`,
  )
  const viewer = page.locator('n-queens')
  await expect(viewer).toHaveJSProperty('step', 33)
  await expect(viewer).toHaveJSProperty('playing', false)
  await expect(page.getByRole('button')).toHaveCount(0)
  const steps = await page.evaluate(() => visited)
  expect([steps[0], steps.at(-1)]).toEqual([26, 33])
})

test('loop starts the stretch again, until the board is pressed', async ({ page, embed }) => {
  await embed(
    `${recorder}<n-queens from="4" to="5" autoplay loop speed="60" panels="board"></n-queens>`,
  )
  await expect.poll(() => page.evaluate(() => visited.slice(0, 4))).toEqual([4, 5, 4, 5])
  await page.getByRole('gridcell').first().click()
  await expect(page.locator('n-queens')).toHaveJSProperty('playing', false)
})

test('nothing leads out of the stretch', async ({ page, embed }) => {
  await embed('<n-queens from="4" to="9"></n-queens>')
  const steps = await page.locator('n-queens').evaluate(async (viewer) => {
    const after = async (move) => {
      await move
      return viewer.step
    }
    return [
      await after(viewer.previous()),
      await after(viewer.seek(50)),
      await after(viewer.next()),
      await after(viewer.reset()),
      await after(viewer.seek(0)),
    ]
  })
  expect(steps).toEqual([4, 9, 9, 4, 4])
})

test('a clicker steps through the stretch, and past either end', async ({ page, embed }) => {
  await embed(`${recorder}<n-queens from="4" to="6" clicker></n-queens>`)
  await frames(page)
  for (const key of ['PageDown', 'PageDown', 'PageDown']) await page.keyboard.press(key)
  expect(await page.evaluate(() => passedOn)).toEqual(['PageDown'])
  for (const key of ['PageUp', 'PageUp', 'PageUp']) await page.keyboard.press(key)
  expect(await page.evaluate(() => passedOn)).toEqual(['PageDown', 'PageUp'])
  expect(await page.evaluate(() => visited)).toEqual([4, 5, 6, 5, 4])
})

/** Lets the browser draw a few frames, which is when observers report and a viewer plays. */
function frames(page) {
  return page.evaluate(async () => {
    const nextFrame = window.uncountedFrame ?? requestAnimationFrame
    for (let frame = 0; frame < 5; frame++) await new Promise((drawn) => nextFrame(drawn))
  })
}

/** Counts frames asked for and workers held. The workers get no messages, so none ever finishes. */
function countWork() {
  window.work = { frames: 0, workers: 0 }
  window.uncountedFrame = requestAnimationFrame
  window.requestAnimationFrame = (callback) => {
    work.frames++
    return uncountedFrame(callback)
  }
  window.Worker = class extends Worker {
    constructor(url) {
      super(url)
      work.workers++
    }
    postMessage() {}
    terminate() {
      work.workers--
      super.terminate()
    }
  }
}

const waysToHide = {
  'scrolled away': [() => scrollTo(0, 4000), () => scrollTo(0, 0)],
  'in a hidden parent': [(main) => main.toggleAttribute('hidden')],
  'made invisible': [(main) => main.classList.toggle('invisible')],
  removed: [(main) => main.remove(), (main) => document.body.prepend(main)],
}

for (const [way, [hide, show = hide]] of Object.entries(waysToHide)) {
  test(`${way}, it does no work and holds no workers`, async ({ page, embed }) => {
    await page.addInitScript(countWork)
    await embed(`<style>body { height: 6000px } .invisible { visibility: hidden }</style>
      <main><n-queens n="15" autoplay speed="200" panels="board timeline compare"></n-queens></main>`)
    const main = await page.locator('main').elementHandle()
    const activity = () => main.evaluate((main) => ({ ...work, step: main.firstChild.step }))
    await expect.poll(async () => (await activity()).workers).toBeGreaterThan(0)

    await main.evaluate(hide)
    await frames(page)
    const resting = await activity()
    await frames(page)
    expect(await activity()).toEqual({ ...resting, workers: 0 })

    await main.evaluate(show)
    await expect.poll(async () => (await activity()).step).toBeGreaterThan(resting.step)
  })
}
