import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Failure } from '../shell.ts'

/** The licences of the npm packages and crates in these folders, each text given once. */
export function licenceNotices(folders: string[]): string {
  const namesByLicence = new Map<string, string[]>()
  for (const folder of folders.toSorted()) {
    // This part of Lit is published without the licence file that the others have.
    const licence = readLicence(folder.replace('@lit-labs/ssr-dom-shim', 'lit'))
    const name = folder.split('node_modules/')[1] ?? basename(folder)
    namesByLicence.set(licence, [...(namesByLicence.get(licence) ?? []), name])
  }
  const notices = [...namesByLicence].map(([text, names]) => `${names.join(', ')}\n\n${text}`)
  const own = `N-Queens Viewer\n\n${readLicence('.')}\n\nIts scripts contain the libraries below.`
  return `${[own, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}

function readLicence(folder: string): string {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name))
  const file = files.find((name) => name.includes('MIT')) ?? files[0]
  if (!file) throw new Failure(`${folder} is bundled, but has no licence file to ship with it.`)
  return readFileSync(join(folder, file), 'utf8').trim()
}
