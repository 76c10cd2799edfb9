// Playwright drives only its own builds of Firefox and WebKit, and the WebDriver libraries need a
// newer Node, so the stock browsers get the few commands of the protocol that are used here.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import type { Readable } from 'node:stream'
import { setTimeout as delay } from 'node:timers/promises'
import { findFirefox, setUpFirefox, setUpWebKit } from './programs.ts'

export const browserNames = ['firefox', 'webkit'] as const
export type BrowserName = (typeof browserNames)[number]

export type Browser = {
  goto(url: string): Promise<void>
  /** Runs a function, or its source, in the page, and awaits what it returns. */
  evaluate<T>(script: string | ((...args: never[]) => T), ...args: unknown[]): Promise<Awaited<T>>
  /** Clicks, as a user would, an element that `evaluate` returned. */
  click(element: unknown): Promise<void>
  /** A PNG of the window. */
  screenshot(): Promise<Buffer>
  close(): Promise<void>
}

/** The key under which WebDriver hands out a reference to an element. */
const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf'
const SCRIPT_TIMEOUT_MS = 280_000
const START_TIMEOUT_MS = 30_000

/** Starts a browser with no window, after installing it if need be. */
export async function launch(name: BrowserName): Promise<Browser> {
  const children: ChildProcess[] = []
  const stop = () => {
    for (const child of children.toReversed()) child.kill()
  }
  try {
    const port = await freePort()
    const capabilities = await starters[name](port, children)
    const driver = `http://127.0.0.1:${port}`
    await untilListening(driver)
    const { sessionId } = await send<{ sessionId: string }>('POST', `${driver}/session`, {
      capabilities: { alwaysMatch: { ...capabilities, timeouts: { script: SCRIPT_TIMEOUT_MS } } },
    })
    return browserAt(`${driver}/session/${sessionId}`, stop)
  } catch (error) {
    stop()
    throw error
  }
}

/** Each starts a driver on the port, and returns the capabilities to ask it for. */
const starters = {
  async firefox(port: number, children: ChildProcess[]) {
    setUpFirefox()
    children.push(
      spawn('geckodriver', [`--port=${port}`, '--websocket-port=0'], { stdio: 'ignore' }),
    )
    return { 'moz:firefoxOptions': { binary: findFirefox(), args: ['-headless'] } }
  },

  async webkit(port: number, children: ChildProcess[]) {
    setUpWebKit()
    // WebKitGTK has no headless mode. Xvfb picks a free display and prints its number.
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    children.push(screen)
    const signal = AbortSignal.timeout(START_TIMEOUT_MS)
    const [display] = await once(screen.stdout as Readable, 'data', { signal })
    const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: 'x11' }
    children.push(spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' }))
    return {}
  },
}

function browserAt(session: string, stop: () => void): Browser {
  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (script, ...args) =>
      send('POST', `${session}/execute/sync`, {
        // tsx wraps the named functions of a TypeScript caller in its `__name`.
        script: `const __name = (f) => f; return (${script})(...arguments)`,
        args,
      }),
    click: (element) =>
      send('POST', `${session}/element/${Reflect.get(Object(element), ELEMENT_KEY)}/click`, {}),
    screenshot: async () =>
      Buffer.from(await send<string>('GET', `${session}/screenshot`), 'base64'),
    close: () => send<void>('DELETE', session).finally(stop),
  }
}

async function send<T>(method: string, url: string, body?: object): Promise<T> {
  const headers = { 'content-type': 'application/json' }
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`)
  return value
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function untilListening(driver: string): Promise<void> {
  const deadline = performance.now() + START_TIMEOUT_MS
  for (;;) {
    try {
      return await send('GET', `${driver}/status`)
    } catch (error) {
      if (performance.now() > deadline) throw error
      await delay(50)
    }
  }
}
