import type { Piece } from '../../../engine/types.ts'
import { CoreRecording } from '../../generated/bindings.js'
import type { Services } from '../guest/main.ts'
import type { Recorded, Track } from '../guest/recorder.ts'
import { AMPLE, allowanceFor } from '../limits.ts'
import type { Solver } from '../methods.ts'
import { Guest } from '../sandbox/guest.ts'
import { stopOf } from '../sandbox/stopped.ts'
import type { Moves, Program } from '../types.ts'
import { instrument, type Site } from './instrument.ts'
import { originOf, positionsOf } from './positions.ts'

/** On a smaller board, any array of small numbers looks like columns. */
const TELLING_SIZE = 4

export interface Recording {
  /** Missing if no array behaves like a board. */
  moves?: Moves | undefined
  /** The same function on a board of at least the telling size. */
  longer?: { n: number; masks: Uint8Array } | undefined
  /** The line of a flag that is set and never cleared. */
  markStays?: number | undefined
}

/** Runs one call again, instrumented, and works out which of its arrays is the board. */
export async function record(
  scripts: Program,
  solver: Solver,
  name: string,
  n: number,
): Promise<Recording> {
  const { script, sites } = instrument(scripts.code)
  const run = (size: number): Promise<Recorded> =>
    recordRun({ ...scripts, code: script }, sites, [name, size, solver.returns])

  const size = Math.max(n, TELLING_SIZE)
  const probe = await run(size)
  const markStays = probe.markStays === undefined ? undefined : sites[probe.markStays].line
  const [best] = probe.tracks
    .map((track) => {
      const origin = originOf(track, sites, size)
      const { masks, lines } = positionsOf(track, sites, size, origin)
      const toggled = track.moves.some(([site]) => sites[site].action === 'call')
      return { track, origin, masks, lines, toggled, ...merit(size, solver.piece, masks) }
    })
    .filter(({ track, depth, toggled }) => depth >= 2 || toggled || hasSharedRows(track))
    .sort(
      (a, b) => b.depth - a.depth || b.solutions - a.solutions || b.lines.length - a.lines.length,
    )
  if (!best) return { markStays }

  const { tracks, cut } = size === n ? probe : await run(n)
  const track = tracks.find((one) => one.name === best.track.name) ?? { ...best.track, moves: [] }
  const moves = { ...positionsOf(track, sites, n, best.origin), cut }
  return { moves, longer: { n: size, masks: best.masks }, markStays }
}

async function recordRun(
  scripts: Program,
  sites: Site[],
  call: Parameters<Services['solve']>,
): Promise<Recorded> {
  const [, n] = call
  let stoppedEarly = false
  try {
    const guest = await Guest.open(scripts)
    guest.call('startRecording', [n, sites])
    try {
      guest.call('solve', call, allowanceFor(n))
    } catch (error) {
      // The moves up to an error are just what a learner needs to see.
      stoppedEarly = stopOf(error).kind === 'time'
    }
    const recorded = guest.call('takeRecording', [], AMPLE)
    return { ...recorded, cut: recorded.cut || stoppedEarly }
  } catch (error) {
    stopOf(error)
    return { tracks: [], cut: true, markStays: undefined }
  }
}

/** A matrix whose rows are one array never holds two pieces safely, yet it is the board. */
function hasSharedRows({ shape, moves }: Track): boolean {
  const [, , ...rows] = moves[0] ?? []
  return shape === 'matrix' && rows.every((mask) => mask > 0 && mask === rows[0])
}

function merit(n: number, piece: Piece, masks: Uint8Array): { depth: number; solutions: number } {
  const recording = new CoreRecording(n, piece, masks)
  const result = { depth: recording.depth(), solutions: recording.solutions().length }
  recording.free()
  return result
}
