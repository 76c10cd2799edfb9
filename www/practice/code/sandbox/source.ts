// From text as it was pasted to a script that QuickJS runs. No change here moves a line.
import { type AnyNode, type Options, parse, type Program as Tree } from 'acorn'
import { full } from 'acorn-walk'
import MagicString from 'magic-string'
import { limits } from '../limits.ts'
import type { SourceLine } from '../types.ts'
import { Stopped } from './stopped.ts'

export function parseScript(source: string, options: Partial<Options> = {}): Tree {
  return parse(source, { ecmaVersion: 'latest', locations: true, ...options })
}

/** Throws `Stopped` if the text is too long or is not JavaScript. */
export function toScript(text: string, file: SourceLine['file']): string {
  if (text.length > limits.characters) throw new Stopped({ kind: 'too-long' })
  // Blogs leave zero-width spaces and Markdown fences in what is copied from them.
  const source = text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200b\u2060]/g, '')
    .replace(/^```\w*[ \t]*$|^#!.*/gm, '')
  try {
    const isModule = /^\s*(import\s*[\w{*'"]|export\s)/m.test(source.replace(/\/\*.*?\*\//gs, ''))
    const tree = parseScript(source, { sourceType: isModule ? 'module' : 'script' })
    return isModule ? withoutModuleSyntax(source, tree) : source
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } }
    const at = loc && { file, line: loc.line }
    throw new Stopped({ kind: 'syntax', message: message.replace(/ \(\d+:\d+\)$/, ''), at })
  }
}

/** What can be imported is global already, and what is exported is found by its name. */
function withoutModuleSyntax(source: string, tree: Tree): string {
  const script = new MagicString(source)
  const replace = (start: number, end: number, text: string): unknown =>
    script.update(start, end, text + source.slice(start, end).replace(/[^\n]/g, ''))
  for (const node of tree.body) {
    if (!/^(Import|Export)/.test(node.type)) continue
    const declaration = 'declaration' in node ? node.declaration : undefined
    const isValue =
      declaration && !('declarations' in declaration || ('id' in declaration && declaration.id))
    replace(node.start, declaration?.start ?? node.end, isValue ? 'module.exports = ' : ';')
  }
  return script.toString()
}

/** Whether a script uses this name, other than in comments and strings. */
export function mentions(name: string, script: string): boolean {
  let found = false
  parseScript(script, {
    onToken({ type, start, end }) {
      found ||= type.label === 'name' && script.slice(start, end) === name
    },
  })
  return found
}

/** The line on which a function or a method of this name is defined. */
export function definitionOf(name: string, script: string): SourceLine | undefined {
  let line: number | undefined
  full(parseScript(script), (node) => {
    const { id, key, left } = node as Partial<Record<'id' | 'key' | 'left', AnyNode | null>>
    const target = node.type === 'AssignmentExpression' ? left : (id ?? key)
    const named = target?.type === 'MemberExpression' ? target.property : target
    if (named?.type === 'Identifier' && named.name === name) line = node.loc?.start.line
  })
  return line ? { file: 'code', line } : undefined
}

/** Whether a function is still as it was handed out: it logs or returns a constant, no more. */
export function isUnwritten(functionText: string): boolean {
  const tree = [`(${functionText})`, `({${functionText}})`].flatMap((wrapped) => {
    try {
      return [parseScript(wrapped)]
    } catch {
      return []
    }
  })[0]
  if (!tree) return false
  let functions = 0
  let works = false
  full(tree, (node) => {
    if (node.type.includes('Function')) functions++
    const callee = node.type === 'CallExpression' ? node.callee : undefined
    const owner =
      callee?.type === 'MemberExpression' && callee.object.type === 'Identifier' && callee.object
    if (callee) works ||= !owner || !['console', 'JSON'].includes(owner.name)
    works ||= /^(This|New|For|While|DoWhile|If|Conditional|Switch)/.test(node.type)
    works ||= node.type === 'MemberExpression' && node.computed
  })
  return functions === 1 && !works
}
