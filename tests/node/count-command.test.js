import assert from 'node:assert/strict'
import { test } from 'node:test'
import { cli } from './support.js'

test('count prints the number alone', () => {
  assert.deepEqual(cli(['count', '16']), { status: 0, stdout: '14772512\n', stderr: '' })
  assert.equal(cli(['count', '8', '--distinct', '--workers', '0']).stdout, '12\n')
})

test('count --json keeps every digit of a large count', () => {
  const { stdout } = cli(['count', '25', '--piece', 'rook', '--json'])
  const count = '15511210043330985984000000'
  assert.deepEqual(JSON.parse(stdout), { n: 25, piece: 'rook', distinct: false, count })
})

test('count shows progress on a terminal, and clears it', () => {
  // Stands in for a terminal, and for a clock by which any count is long.
  const setUp = 'process.stderr.isTTY=true;performance.now=(t=>()=>t+=1000)(0)'
  const env = { ...process.env, NODE_OPTIONS: `--import="data:text/javascript,${setUp}"` }
  const { stdout, stderr } = cli(['count', '6', '--workers', '0'], { env })
  assert.equal(stdout, '4\n')
  assert.match(stderr, /\d\.\d%, about \d+ seconds? left/)
  assert.ok(stderr.endsWith('\r\x1b[K'))
})

test('count refuses bad arguments with their cause', () => {
  const refusals = [
    [[], /N is missing/],
    [['eight'], /N must be a whole number/],
    [['23'], /0 to 22, but got 23/],
    [['8', '--piece', 'king'], /piece must be one of/],
    [['8', '--piece', 'rook', '--distinct'], /only for queens/],
  ]
  for (const [args, message] of refusals) {
    const { status, stdout, stderr } = cli(['count', ...args])
    assert.deepEqual([status, stdout], [2, ''])
    assert.match(stderr, message)
  }
})
