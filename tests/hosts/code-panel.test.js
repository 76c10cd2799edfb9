// The Code panel's programs really run, and search as the viewer does. Each language starts once.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { runInNewContext } from 'node:vm'
import { temporaryFolder } from '../node/support.js'
import { setUpCompilers } from './programs.ts'
import { open, run, viewerScript } from './support.js'
import { outputsOf, tracedPrograms } from './traced-programs.js'

function runJavaScript(programs) {
  let output = ''
  const log = (...values) => (output += `${values.join(' ')}\n`)
  for (const program of programs)
    runInNewContext(`${program}\nconsole.log('end')`, { console: { log } })
  return output
}

function runPython(programs) {
  const each =
    'import json\nfor program in json.load(open("all.json", "rb")):\n  exec(program, {})\n  print("end")'
  const cwd = temporaryFolder({ 'all.json': JSON.stringify(programs) })
  return run('python3', ['-c', each], { cwd })
}

/** Pseudocode as Python, with arrays that have nothing outside 1..n. */
const asPython = (pseudocode) =>
  `none, true, false = None, True, False\n${pseudocode}`
    .replace(/ *\/\/.*/g, '')
    .replaceAll('−', '-')
    .replaceAll(' = ', ' == ')
    .replace('false ==', 'false =')
    .replaceAll('←', '=')
    .replaceAll('≠', '!=')
    .replace('2ⁿ', '2 ** n')
    .replace(/(?:procedure|function) (.*)/g, 'def $1:\n  global count')
    .replace(/for (\w+) = 1 to (.*)/g, 'for $1 in range(1, $2 + 1):')
    .replace(/ then|(while .*)/g, '$1:')
    .replace('array[1..n][1..n] of 0', '{r: array[1..n] of 0 for r in range(1, n + 1)}')
    .replace(/array\[1\.\.(.*?)\](?: of (\w+))?/g, 'dict.fromkeys(range(1, $1 + 1), $2)')
    .replace(
      /given = (.*)/,
      'given = {r: dict(enumerate(text, 1)) for r, text in enumerate($1, 1)}',
    )
    .replace(/allowed = (.*)/, 'allowed = dict(enumerate($1, 1))')
    .replace('columns = []', 'columns = [None]')
    .replace('.push', '.append')

function runJava(programs) {
  const files = programs.map((source, at) => [`p${at}/Main.java`, `package p${at};\n${source}`])
  const calls = programs.map((_, at) => `p${at}.Main.main(args); System.out.println("end");`)
  files.push([
    'All.java',
    `class All { public static void main(String[] args) { ${calls.join('')} } }`,
  ])
  const cwd = temporaryFolder(Object.fromEntries(files))
  run('javac', ['-encoding', 'UTF-8', ...files.map(([name]) => name)], { cwd })
  return run('java', ['All'], { cwd })
}

function runCpp(programs) {
  const include = /^#include .*/gm
  const source = [
    ...new Set(programs.flatMap((text) => text.match(include))),
    ...programs.map(
      (text, at) =>
        `namespace p${at} {\n${text.replace(include, '').replace('int main', 'void main')}\n}`,
    ),
    `int main() { ${programs.map((_, at) => `p${at}::main(); std::cout << "end\\n";`).join('')} }`,
  ]
  const cwd = temporaryFolder({ 'all.cpp': source.join('\n') })
  run('g++', ['-std=c++14', '-Wall', '-Werror', '-pedantic', '-o', 'all', 'all.cpp'], { cwd })
  return run(join(cwd, 'all'), [])
}

for (const [program, print, runAll, base] of [
  ['javascript', (a, b) => `console.log(${a}, ${b})`, runJavaScript],
  ['python', (a, b) => `print(${a}, ${b})`, runPython],
  ['pseudocode', (a, b) => `print(${a}, ${b})`, (programs) => runPython(programs.map(asPython)), 1],
  ['java', (a, b) => `System.out.println(${a} + " " + ${b});`, runJava],
  ['cpp', (a, b) => `std::cout << ${a} << " " << ${b} << std::endl;`, runCpp],
]) {
  test(`every program in ${program} tries the search’s squares in its order`, async (t) => {
    setUpCompilers()
    const folder = temporaryFolder({
      'nqueens.js': viewerScript(),
      'index.html': '<script src="nqueens.js"></script><n-queens panels="code"></n-queens>',
    })
    const page = await open(t, pathToFileURL(join(folder, 'index.html')).href)
    const programs = await tracedPrograms(page, program, print, base)
    const outputs = outputsOf(runAll(programs.map(({ source }) => source)))
    for (const [at, { name, expected, addedByPins }] of programs.entries()) {
      assert.deepEqual(outputs[at], expected, name)
      assert.ok(addedByPins <= 2, name)
    }
  })
}
