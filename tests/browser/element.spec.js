// <n-queens> as a script uses it.
import { expect, test } from './support.js'
import { viewerOn } from './viewer.js'

test('attributes are live in any order, and properties match them', async ({ page, embed }) => {
  const { element, pieces } = viewerOn(page)
  await embed('<n-queens></n-queens>')
  await element.evaluate((viewer) => viewer.setAttribute('pieces', '7,7'))
  await element.evaluate((viewer) => viewer.setAttribute('n', '8'))
  expect(await pieces()).toEqual(['7,7'])
  const read = await element.evaluate((viewer) => {
    Object.assign(viewer, {
      step: 5,
      pieces: [[0, 1]],
      loop: true,
      speed: Infinity,
      panels: ['board'],
    })
    return [
      viewer.step,
      viewer.pieces,
      ...['pieces', 'loop', 'speed'].map((name) => viewer.getAttribute(name)),
    ]
  })
  expect(read).toEqual([5, [[0, 1]], '0,1', '', 'max'])
})

test('a wrong value is named in place, and the last good state stays', async ({ page, embed }) => {
  const { element, problem } = viewerOn(page)
  await embed('<n-queens n="6" pieces="0,1" from="2" step="7"></n-queens>')
  const description = () => element.evaluate((viewer) => viewer.description)
  const before = await description()
  const set = (name, text) =>
    element.evaluate((viewer, [name, text]) => void Reflect.set(viewer, name, text), [name, text])
  for (const [name, text] of [
    ['n', '33'],
    ['n', '8.9'],
    ['n', ''],
    ['piece', 'bishop'],
    ['pieces', '0,6'],
    ['blocked', '0,1'],
    ['step', '-1'],
    ['to', '1'],
    ['speed', '0'],
    ['panels', 'board nope'],
    ['mode', '__proto__'],
    ['sideways', '100001'],
    ['questions', '51'],
  ]) {
    const good = await element.getAttribute(name)
    await element.evaluate((viewer, [name, text]) => viewer.setAttribute(name, text), [name, text])
    await expect(problem).toContainText(`${name}="${text}"`)
    expect(await description()).toEqual(before)
    await set(name, good)
    await expect(problem).toHaveText('')
  }
})

test('methods move the search, and a listener may call back in', async ({ page, embed }) => {
  await embed('<n-queens></n-queens>')
  const log = await page.locator('n-queens').evaluate(async (viewer) => {
    const log = []
    viewer.addEventListener('change', ({ detail }) => log.push(`change ${detail.pieces}`))
    viewer.addEventListener('step', ({ detail }) =>
      log.push(`step ${detail.index} ${detail.step?.kind}`),
    )
    viewer.addEventListener('solution', ({ detail }) => {
      log.push(`solution ${detail.columns}`)
      viewer.togglePiece(1, 1)
    })
    viewer.next()
    viewer.previous()
    await viewer.seek(31)
    return [...log, viewer.step]
  })
  expect(log).toEqual([
    'step 1 place',
    'step 0 undefined',
    'step 31 solution',
    'solution 1,3,0,2',
    'change 1,1',
    0,
  ])
})

test('a wrong argument throws, and names what is allowed', async ({ page, embed }) => {
  await embed('<n-queens></n-queens>')
  const errors = await page.locator('n-queens').evaluate((viewer) =>
    [() => viewer.togglePiece(0, 4), () => viewer.seek(1.5), () => viewer.seek('3')].map((call) => {
      try {
        return call()
      } catch (error) {
        return String(error)
      }
    }),
  )
  expect(errors).toEqual([
    'RangeError: col must be a whole number from 0 to 3, but got 4',
    'RangeError: step must be a whole number from 0 to 9007199254740991, but got 1.5',
    'TypeError: step must be a whole number from 0 to 9007199254740991, but got "3"',
  ])
})

test('the language is the element’s own, else its host’s', async ({ page, embed }) => {
  await embed('<n-queens></n-queens><n-queens lang="en-GB"></n-queens>', { lang: 'ko-KR' })
  await expect(page.getByRole('button', { name: '재생' })).toHaveCount(1)
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'fr'))
  await expect(page.getByRole('button', { name: 'Play' })).toHaveCount(2)
})

test('a mode without its script names the script', async ({ page, embed }) => {
  await embed('<n-queens mode="predict"></n-queens>')
  await expect(viewerOn(page).problem).toContainText('practice.js')
})
