import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'

/** Pyodide's package has no notice of the Python that is compiled into it. */
const CPYTHON =
  'CPython and its standard library, in python.js\n\nCopyright Python Software Foundation. ' +
  'Its source is at https://www.python.org, and its licence at https://docs.python.org/3/license.html'

/** The licences of the npm packages and crates in these folders, each text given once. */
export function licenceNotices(folders: string[]): string {
  const namesByLicence = new Map<string, string[]>()
  for (const folder of folders.toSorted()) {
    const licence = readLicence(folder)
    const name = folder.split('node_modules/')[1] ?? basename(folder)
    namesByLicence.set(licence, [...(namesByLicence.get(licence) ?? []), name])
  }
  const notices = [...namesByLicence].map(([text, names]) => `${names.join(', ')}\n\n${text}`)
  const own = `N-Queens Viewer\n\n${readLicence('.')}\n\nIts scripts contain the libraries below.`
  return `${[own, ...notices, CPYTHON].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}

function readLicence(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8').trim()
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name))
  if (files.length > 0) return read(files.find((name) => name.includes('MIT')) ?? files[0])
  const { license, homepage } = JSON.parse(read('package.json'))
  return `Licensed under ${license}. Its source and the licence's text are at ${homepage}`
}
