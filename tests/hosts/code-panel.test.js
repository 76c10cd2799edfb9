// The Code panel's Java and C++ compile, and search as the viewer does. Each language is compiled once.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { temporaryFolder } from '../node/support.js'
import { outputsOf, tracedPrograms } from '../support/programs.js'
import { setUpCompilers } from './programs.ts'
import { open, run, viewerScript } from './support.js'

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

for (const [program, print, runAll] of [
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
    const programs = await tracedPrograms(page, program, print)
    const outputs = outputsOf(runAll(programs.map(({ source }) => source)))
    for (const [at, { name, expected, addedByPins }] of programs.entries()) {
      assert.deepEqual(outputs[at], expected, name)
      assert.ok(addedByPins <= 2, name)
    }
  })
}
