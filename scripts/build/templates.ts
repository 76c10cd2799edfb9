import { readFile } from 'node:fs/promises'
import { parse, type TemplateLiteral } from 'acorn'
import { simple as walk } from 'acorn-walk'
import { type Plugin, transform } from 'esbuild'
import MagicString from 'magic-string'

/** The oldest browsers that run the viewer. */
const BROWSERS = ['chrome115', 'firefox113', 'safari16.4']

/** Minifies what esbuild takes for mere strings: the insides of Lit's tagged templates. */
export const minifyTemplates: Plugin = {
  name: 'minify-templates',
  setup(build) {
    build.onLoad({ filter: /\.ts$/, namespace: 'file' }, async ({ path }) => {
      const source = await readFile(path, 'utf8')
      if (!/\b(css|html|svg)`/.test(source)) return undefined
      const { code } = await transform(source, { loader: 'ts', sourcefile: path })
      return { contents: await minify(code), loader: 'js' }
    })
  },
}

async function minify(code: string): Promise<string> {
  const templates: [tag: string, template: TemplateLiteral][] = []
  walk(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), {
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === 'Identifier') templates.push([tag.name, quasi])
    },
  })

  const result = new MagicString(code)
  for (const [tag, { quasis: parts }] of templates) {
    const keepsSpaces = parts.some(({ value }) => /<(pre|textarea)\b/.test(value.raw))
    if (!['css', 'html', 'svg'].includes(tag) || keepsSpaces) continue
    for (const { start, end, value } of parts.filter((part) => part.end > part.start)) {
      const sheet = tag === 'css' && parts.length === 1 && (await minifySheet(value.cooked ?? ''))
      // The line break stays, because a space between inline elements shows.
      result.update(start, end, sheet || value.raw.replace(/\n[ \t\n]+/g, '\n'))
    }
  }
  return result.toString()
}

/** The source of a template for a whole style sheet, or nothing if this is only a fragment. */
async function minifySheet(css: string): Promise<string | undefined> {
  const { code, warnings } = await transform(css, { loader: 'css', minify: true, target: BROWSERS })
  return warnings.length === 0 ? code.trim().replace(/\\|`|\$\{/g, '\\$&') : undefined
}
