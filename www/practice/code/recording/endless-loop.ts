// QuickJS cannot say where it was interrupted, so the code is run again with its loops counted.
import type { AnyNode } from 'acorn'
import { fullAncestor } from 'acorn-walk'
import MagicString from 'magic-string'
import { BRIEF } from '../limits.ts'
import { Guest } from '../sandbox/guest.ts'
import { parseScript } from '../sandbox/source.ts'
import { stopOf } from '../sandbox/stopped.ts'
import type { Program, SourceLine, Stop } from '../types.ts'

/** No loop over a board's squares comes near this. */
const SUSPICIOUS_LAPS = 50_000

/** Turns running out of time into a stop that names a loop, if one loop is to blame. */
export async function blameLoop(
  stop: Stop,
  scripts: Program,
  again?: (guest: Guest) => unknown,
): Promise<Stop> {
  if (stop.kind !== 'time') return stop
  const loops: SourceLine[] = []
  const marked = {
    code: markLoops(scripts.code, 'code', loops),
    board: scripts.board && markLoops(scripts.board, 'board', loops),
  }
  const guest = await Guest.prepare(marked)
  try {
    guest.load(marked, BRIEF)
    again?.(guest)
  } catch (error) {
    if (stopOf(error).kind !== 'time') return stop
  }
  const [loop, laps] = guest.call('busiestLoop', []) ?? [0, 0]
  return laps > SUSPICIOUS_LAPS ? { kind: 'loop', at: loops[loop] } : stop
}

function markLoops(source: string, file: SourceLine['file'], loops: SourceLine[]): string {
  const script = new MagicString(source)
  const precede = (node: AnyNode, call: string): unknown =>
    script.prependRight(node.start, `{$nq.${call}(${loops.length});`).appendLeft(node.end, '}')
  fullAncestor(parseScript(source), (node, _state, ancestors) => {
    if (!/^(For|While|DoWhile)/.test(node.type) || !('body' in node)) return
    // A label must stay next to its loop.
    const outer = ancestors.findLastIndex((one) => one !== node && one.type !== 'LabeledStatement')
    precede(node.body as AnyNode, 'lap')
    precede(ancestors[outer + 1] as AnyNode, 'enter')
    loops.push({ file, line: node.loc?.start.line ?? 0 })
  })
  return script.toString()
}
