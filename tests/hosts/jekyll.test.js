import { join } from 'node:path'
import { test } from 'node:test'
import { temporaryFolder } from '../node/support.js'
import { theSnippet } from '../support/docs.js'
import { setUpJekyll } from './programs.ts'
import { expectToStep, run, viewerScript } from './support.js'

test('the tag works in a Jekyll site under a base path, set up as the docs say', async (t) => {
  setUpJekyll()
  const cwd = temporaryFolder({
    '_config.yml': 'baseurl: /course',
    'assets/nqueens.js': viewerScript(),
    'search/queens.md': `---\n---\n${theSnippet('liquid')}\n<n-queens n="6"></n-queens>\n`,
  })
  run('jekyll', ['build', '--destination', '_site/course'], { cwd })
  await expectToStep(t, join(cwd, '_site'), 'course/search/queens.html')
})
