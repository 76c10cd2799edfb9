import { join } from 'node:path'
import { test } from 'node:test'
import { temporaryFolder } from '../node/support.js'
import { theSnippet } from '../support/docs.js'
import { setUpMkDocs } from './programs.ts'
import { expectToStep, run, viewerScript } from './support.js'

test('the tag works in a page of MkDocs, set up as the docs say', async (t) => {
  const cwd = temporaryFolder({
    // The default theme takes its highlighter from the web.
    'mkdocs.yml': `site_name: Notes\ntheme: { name: mkdocs, highlightjs: false }\n${theSnippet('yaml')}`,
    'docs/nqueens.js': viewerScript(),
    'docs/search/queens.md': '# Backtracking\n\n<n-queens n="6"></n-queens>\n',
  })
  run(join(setUpMkDocs(), 'mkdocs'), ['build', '--strict'], { cwd })
  await expectToStep(t, join(cwd, 'site'), 'search/queens/')
})
