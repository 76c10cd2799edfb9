// QuickJS cannot say where it was interrupted, so the code is run again with its loops counted.
import type { AnyNode } from 'acorn'
import { fullAncestor } from 'acorn-walk'
import MagicString from 'magic-string'
import setup from '../guest/loops.ts?script'
import type { Probe } from '../runtime.ts'
import type { Program, SourceLine, Stop } from '../types.ts'
import { parseScript } from './source.ts'

/** No loop over a board's squares comes near this. */
const SUSPICIOUS_LAPS = 50_000

/**
 * Turns running out of time into a stop that names a loop, if one loop is to blame. `again` repeats
 * what ran out of time with the probe, and gives the probe's data.
 */
export async function blameLoop(
  stop: Stop,
  { code, board }: Program,
  again: (probe: Probe & { scripts: Program }) => Promise<unknown>,
): Promise<Stop> {
  if (stop.kind !== 'time') return stop
  const loops: SourceLine[] = []
  const scripts = {
    code: markLoops(code, 'code', loops),
    board: board && markLoops(board, 'board', loops),
  }
  const [loop, laps] = ((await again({ setup, scripts })) ?? [0, 0]) as [number, number]
  return laps > SUSPICIOUS_LAPS ? { kind: 'loop', at: loops[loop] } : stop
}

function markLoops(source: string, file: SourceLine['file'], loops: SourceLine[]): string {
  const script = new MagicString(source)
  const precede = (node: AnyNode, call: string): unknown =>
    script.prependRight(node.start, `{$probe.${call}(${loops.length});`).appendLeft(node.end, '}')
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
