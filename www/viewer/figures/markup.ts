// Text for SVG and HTML files. Whatever goes in stays text.
import { rounded, type Shape } from './shape.ts'

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character])
}

/** A shape as XML. What draws nothing is left out, since only the screen needs it as a place. */
export function markupOf({ tag, attributes, content }: Shape): string {
  const inner = typeof content === 'string' ? escaped(content) : markupOfAll(content)
  if ((tag === 'g' && !inner) || attributes.d === '') return ''
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${escaped(rounded(value))}"`,
  )
  return `<${tag}${pairs.join('')}${inner ? `>${inner}</${tag}>` : '/>'}`
}

function markupOfAll(shapes: Shape[]): string {
  const lines = shapes.map(markupOf).filter(Boolean)
  return lines.length > 0 ? `\n${lines.join('\n')}\n` : ''
}
