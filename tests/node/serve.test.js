import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { get } from 'node:http'
import { test } from 'node:test'
import { cli, repositoryPath, startServer } from './support.js'

/** Unlike `fetch`, this sends the path exactly as it is written. */
async function statusOf(url, path) {
  const [response] = await once(get(url, { path }), 'response')
  response.resume()
  return response.statusCode
}

test('with no arguments it serves the page on loopback', async (t) => {
  const url = await startServer(t)
  assert.equal(new URL(url).hostname, '127.0.0.1')

  for (const [path, file, type] of [
    ['?from=a-link', 'index.html', 'text/html'],
    ['nqueens.js', 'nqueens.js', 'text/javascript'],
    ['lesson/lesson.css', 'lesson/lesson.css', 'text/css'],
  ]) {
    const response = await fetch(url + path)
    assert.equal(response.headers.get('content-type'), `${type}; charset=utf-8`)
    assert.equal(await response.text(), readFileSync(repositoryPath(`dist/${file}`), 'utf8'))
  }
})

test("it serves nothing but the page's own files", async (t) => {
  const url = await startServer(t, ['--port', '0'])
  for (const path of [
    '/package.json',
    '/../lib/cli.js',
    '/%2e%2e/lib/cli.js',
    '/..%5clib%5ccli.js',
    '/lesson/',
    '/%',
    '/%00',
    '//',
  ]) {
    assert.equal(await statusOf(url, path), 404, path)
  }
  assert.equal((await fetch(url, { method: 'POST' })).status, 405)
  assert.equal((await fetch(url, { method: 'HEAD' })).status, 200)
})

test('a second server finds a port of its own', async (t) => {
  assert.notEqual(await startServer(t), await startServer(t))
})

test('a port that was asked for and is taken is an error', async (t) => {
  const { port } = new URL(await startServer(t, ['--port', '0']))
  const { status, stderr } = cli(['serve', '--port', port])
  assert.equal(status, 1)
  assert.match(stderr, new RegExp(`Port ${port} is in use`))
})
