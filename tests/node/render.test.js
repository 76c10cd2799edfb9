import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { cli, temporaryFolder } from './support.js'

function render(...args) {
  const { status, stdout, stderr } = cli(['render', ...args])
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' })
  return stdout
}

const element = (name, markup) => new RegExp(`<${name}>(.*?)</${name}>`).exec(markup)[1]

/** The text that an SVG shows, as one line. */
const shown = (svg) =>
  [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) => text).join(' ')

test('a figure has a title, and a description of the board and the step', () => {
  const svg = render('--step', '31')
  assert.match(svg, /^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/)
  assert.equal(element('title', svg), '4-Queens: Check first')
  assert.match(
    element('desc', svg),
    /Queens: row 0, column 1; row 1, column 3; row 2, column 0; row 3, column 2\. Step 31: Solution 1/,
  )
})

test('a figure needs nothing that only a browser has', () => {
  const svg = render(
    '--n=8',
    '--step=300',
    '--shade',
    '--inspect=6,3',
    '--panels=board,tree,reason',
  )
  assert.doesNotMatch(
    svg,
    /var\(|<style|style=|foreignObject|href=|dominant-baseline|undefined|NaN/,
  )
})

test('the panels choose the board, the tree and the caption', () => {
  const parts = (panels) => {
    const svg = render('--step', '31', '--panels', panels)
    return [svg.includes('class="pieces"'), /dead end/.test(shown(svg)), /Step 31/.test(shown(svg))]
  }
  assert.deepEqual(parts('board'), [true, false, false])
  assert.deepEqual(parts('tree reason'), [false, true, true])
  assert.deepEqual(parts('board,tree,code'), [true, true, false])
})

test('language, coordinates and theme reach the figure', () => {
  const svg = render('--step=1', '--lang=ko-KR', '--coordinates=chess', '--theme=dark')
  assert.match(shown(svg), /a4 칸은/)
  assert.match(svg, /xml:lang="ko"/)
  const ground = (figure) => /<rect [^>]*fill="#(..)/.exec(figure)[1]
  assert.ok(ground(svg) < '40' && ground(render()) > 'c0')
})

test('a picture of the start does not ask to be clicked', () => {
  assert.match(shown(render('--piece=rook', '--pieces=0,1')), /starts from 1 pinned rook\./)
})

test('for paper the tree has each node as a number, as a square or blank, and no background', () => {
  const [numbers, squares, blank] = ['numbers', 'squares', 'blank'].map((form) =>
    render('--tree=checked', '--step=31', '--theme=dark', '--paper', form),
  )
  // The textbook's 27 nodes, less the root.
  for (const svg of [numbers, squares, blank]) assert.equal(svg.match(/<rect /g).length, 26)
  assert.match(shown(numbers), /^0 0 1 2 0 1 2 3 3 /)
  assert.match(shown(squares), /^⟨0, 0⟩ ⟨1, 0⟩ ⟨1, 1⟩ ⟨1, 2⟩ ⟨2, 0⟩ /)
  assert.equal(shown(blank), '')
  assert.equal(render('--n=6', '--tree=checked', '--paper=blank').match(/<rect /g).length, 894)
})

test('a search with no tree is drawn as its board, which starts full', () => {
  const svg = render('--n=6', '--strategy=hill-climbing', '--seed=3', '--panels=board,tree,reason')
  assert.match(shown(svg), /attacking pairs/)
  assert.doesNotMatch(shown(svg), /empty|dead end/)
})

test('a file holds what standard output would', () => {
  const file = join(temporaryFolder(), '그림 1.SVG')
  assert.equal(render('--n', '6', '--step', '31', '-o', file), '')
  assert.equal(readFileSync(file, 'utf8'), render('--n', '6', '--step', '31'))
})

test('an HTML file has the tag, and every script that it needs inside', () => {
  const page = render('--format=html', '--n=6', '--to=31', '--loop', '--autoplay=false')
  assert.equal(element('main', page), '<n-queens n="6" to="31" loop></n-queens>')
  assert.equal(page.match(/<\/script>/g).length, 1)
  const flags = ['--homework', '--program=java', '--tree=checked', '--sideways=3']
  assert.equal(
    element('main', render('--format=html', ...flags)),
    '<n-queens tree="checked" program="java" sideways="3" homework></n-queens>',
  )
  assert.equal(render('--format=html', '--mode=predict').match(/<\/script>/g).length, 2)
})

for (const [args, message] of [
  [['--n=33', '--theme=blue'], /n="33": it must be a whole number from 1 to 32\.\n.*theme="blue"/],
  [['--pieces=0,1 4,4'], /on the board, with rows and columns from 0 to 3/],
  [['--step=79'], /There is no step 79: the search ends at 78\./],
  [['--step=79', '--format=html'], /There is no step 79/],
  [['--n=32', '--step=999999999999'], /Step 999,999,999,999 is too far.*60 seconds/],
  [['--panels=code'], /--panels must have board, tree or both/],
  [['--n=9', '--paper=blank'], /too large for --paper/],
  [['--paper=dots'], /--paper must be one of numbers, squares, blank/],
  [['--strategy=min-conflicts', '--panels=tree'], /min-conflicts has no tree/],
  [['--n=24', '--strategy=forward-checking', '--step=70000000'], /too far ahead/],
  [['--mode=predict'], /write an \.html file/],
  [['-o', 'figure.png'], /"figure\.png" must end in \.svg or \.html/],
  [['--size=6'], /Unknown option '--size'/],
]) {
  test(`render ${args.join(' ')} is refused, and writes nothing`, () => {
    const cwd = temporaryFolder({ 'figure.svg': 'as it was' })
    const { status, stdout, stderr } = cli(['render', '-o', 'figure.svg', ...args], { cwd })
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' })
    assert.match(stderr, message)
    assert.deepEqual(readdirSync(cwd), ['figure.svg'])
    assert.equal(readFileSync(join(cwd, 'figure.svg'), 'utf8'), 'as it was')
  })
}

test('a file that cannot be written is named', () => {
  const { status, stderr } = cli(['render', '-o', 'missing/a.svg'], { cwd: temporaryFolder() })
  assert.equal(status, 1)
  assert.match(stderr, /Could not write "missing\/a\.svg"/)
})
