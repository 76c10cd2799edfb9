import { expect, test } from './support.js'

const countOnPage = (page, n) =>
  page.evaluate(async (n) => `${await NQueens.count({ n }, { workers: 2 })}`, n)

test('count uses workers without cross-origin isolation, and closes them', async ({
  page,
  embed,
}) => {
  await embed('')
  const workers = []
  page.on('worker', (worker) => workers.push(worker))
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false)
  expect(await countOnPage(page, 16)).toBe('14772512')
  expect(workers.length).toBeGreaterThan(0)
  await expect.poll(() => page.workers().length).toBe(0)
})

test.describe('where a policy refuses workers', () => {
  test.beforeEach(({ embed }) =>
    embed('', { headers: { 'content-security-policy': "worker-src 'none'" } }),
  )

  test('count still answers', async ({ page }) => {
    expect(await countOnPage(page, 14)).toBe('365596')
  })

  test('frames go on during a long count, and one of them can cancel it', async ({ page }) => {
    const outcome = await page.evaluate(() => {
      const controller = new AbortController()
      const onProgress = () => requestAnimationFrame(() => controller.abort())
      return NQueens.count({ n: 22 }, { signal: controller.signal, onProgress }).catch(
        (error) => error.name,
      )
    })
    expect(outcome).toBe('AbortError')
  })
})
