// Wraps the expressions that can move a piece in calls that only look on. Each wrapper hands its
// value back, nothing is evaluated twice or out of turn, and no line moves.
import type { AnyNode, CallExpression, MemberExpression } from 'acorn'
import { full } from 'acorn-walk'
import MagicString from 'magic-string'
import { parseScript } from '../sandbox/source.ts'

/** An expression that may move a piece. */
export interface Site {
  line: number
  /** The variable that it changes. */
  name: string
  /** A `reset` writes a constant, which is how an entry is erased or a flag is set. */
  action: 'write' | 'reset' | 'append' | 'shorten' | 'fill' | 'add' | 'call'
  /** How many objects it changes. With none, its own value is the array to look at. */
  operands: number
}

const METHODS = new Map<string, Site['action']>([
  ['push', 'append'],
  ['pop', 'shorten'],
  ['fill', 'fill'],
  ['add', 'add'],
])

/** What learners call the methods that change a `Board` or a `Set`. */
const CHANGES = /^(toggle|set|place|put|remove|clear|delete)/

export function instrument(source: string): { script: string; sites: Site[] } {
  const script = new MagicString(source)
  const sites: Site[] = []
  // A wrapper ends in a bracket, which could join a statement to the next.
  const semicolons: number[] = []
  const tree = parseScript(source, { onInsertedSemicolon: (at) => semicolons.push(at) })

  const wrap = (node: AnyNode, opening: string): void => {
    script.prependRight(node.start, ` $nq.${opening}(`).appendLeft(node.end, '))')
  }
  const follow = (
    node: AnyNode,
    action: Site['action'],
    targets: MemberExpression[],
    of?: AnyNode,
  ) => {
    for (const { object, property, computed } of targets) {
      if (object.type === 'MemberExpression' && isPlain(object)) wrap(object.object, 'saw(')
      wrap(object, 'on(')
      if (computed) wrap(property, 'at(')
    }
    const name = nameOf(of ?? targets[0].object)
    wrap(node, `did(${sites.length},`)
    sites.push({ line: node.loc?.start.line ?? 0, name, action, operands: targets.length })
  }
  const followWrite = (node: AnyNode, target: AnyNode | null, constant: boolean): void => {
    const targets = (target?.type === 'ArrayPattern' ? target.elements : [target]).filter(isPlain)
    if (targets.length > 0 && targets.every(({ computed }) => computed)) {
      follow(node, constant ? 'reset' : 'write', targets)
    } else if (targets.length === 1 && memberName(targets[0]) === 'length') {
      follow(node, 'shorten', targets)
    }
  }
  const followCall = (node: CallExpression): void => {
    if (!isPlain(node.callee)) return
    const method = memberName(node.callee)
    const action = METHODS.get(method) ?? (CHANGES.test(method) ? 'call' : undefined)
    const pushesConstant = action === 'append' && node.arguments.every(isConstant)
    if (action) follow(node, pushesConstant ? 'fill' : action, [node.callee])
    else if (method === 'concat') follow(node, 'append', [], node.callee.object)
  }

  full(tree, (node) => {
    // Wrapping a link of `a?.b.c` would keep the chain from ending early.
    if (isInChain(node)) return
    if (node.type === 'AssignmentExpression') {
      followWrite(node, node.left, node.operator === '=' && isConstant(node.right))
    } else if (node.type === 'UpdateExpression') {
      followWrite(node, node.argument, false)
    } else if (node.type === 'CallExpression') {
      followCall(node)
    } else if (node.type === 'ArrayExpression' && node.elements.length > 1) {
      const [first] = node.elements
      if (first?.type === 'SpreadElement') follow(node, 'append', [], first.argument)
    } else if (
      node.type === 'VariableDeclarator' &&
      /^(New|Call|Array)Ex/.test(node.init?.type ?? '')
    ) {
      wrap(node.init as AnyNode, 'saw(')
    }
  })
  for (const at of semicolons) script.appendLeft(at, ';')
  return { script: script.toString(), sites }
}

function isPlain(node: AnyNode | null | undefined): node is MemberExpression {
  return node?.type === 'MemberExpression' && node.object.type !== 'Super'
}

function isInChain(node: AnyNode): boolean {
  if (node.type === 'CallExpression') return node.optional || isInChain(node.callee)
  return node.type === 'MemberExpression' && (node.optional || isInChain(node.object))
}

function isConstant(node: AnyNode): boolean {
  if (node.type === 'UnaryExpression') return isConstant(node.argument)
  return node.type === 'Literal' || (node.type === 'Identifier' && node.name === 'undefined')
}

function memberName({ property, computed }: MemberExpression): string {
  return !computed && property.type === 'Identifier' ? property.name : ''
}

/** `board` for `board`, `board[row]`, `board.rows()[row]` and `this.board` alike. */
function nameOf(node: AnyNode): string {
  if (node.type === 'CallExpression') return nameOf(node.callee)
  if (node.type !== 'MemberExpression') return node.type === 'Identifier' ? node.name : ''
  return nameOf(node.object) || memberName(node)
}
