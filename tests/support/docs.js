import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'

const root = new URL('../../', import.meta.url)
const guides = readdirSync(new URL('docs', root)).filter((name) => name.endsWith('.md'))

/** Every page of the docs. */
export const pages = [
  'README.md',
  'README.ko.md',
  'examples/README.md',
  ...guides.map((name) => `docs/${name}`),
].map((path) => ({ path, text: readFileSync(new URL(path, root), 'utf8') }))

/** The fenced code of one language in all of them. */
export function snippets(language) {
  const fence = new RegExp(`\`\`\`${language}\\r?\\n(.*?)\`\`\``, 'gs')
  return pages.flatMap(({ path, text }) =>
    [...text.matchAll(fence)].map(([, code], at) => ({
      name: `${language} snippet ${at + 1} of ${path}`,
      code,
    })),
  )
}

/** The code of a language that the docs use once. A second snippet needs a test of its own. */
export function theSnippet(language) {
  const [{ code }, ...others] = snippets(language)
  assert.deepEqual(others, [])
  return code
}
