// Reads the history of an array as positions on a board.
import type { Track } from '../guest/recorder.ts'
import type { Moves } from '../types.ts'
import type { Site } from './instrument.ts'

/** The numbers from which a program counts its rows and its columns: 0 or 1. */
export interface Origin {
  row: number
  col: number
}

const places = ({ action }: Site): boolean => action === 'write' || action === 'append'

/** A program counts from 1 if it reaches n and never uses 0. */
export function originOf({ shape, moves }: Track, sites: Site[], n: number): Origin {
  const base = (used: number[]): number => Number(used.includes(n) && !used.includes(0))
  const placed = moves.filter(([site]) => places(sites[site]))
  if (shape === 'squares') {
    const last = (offset: number): number[] => placed.map((move) => move[move.length - offset])
    return { row: base(last(2)), col: base(last(1)) }
  }
  if (shape === 'matrix') return { row: 0, col: 0 }
  return {
    row: base(placed.map(([, index]) => index)),
    col: base(placed.map(([, index, ...values]) => values[index])),
  }
}

export function positionsOf(
  track: Track,
  sites: Site[],
  n: number,
  origin: Origin,
): Omit<Moves, 'cut'> {
  const masks: number[] = []
  const lines: number[] = []
  let before: number[] = new Array(n).fill(0)
  for (const [site, index, ...values] of track.moves) {
    const now = track.shape === 'matrix' ? values : new Array(n).fill(0)
    const put = (row: number, col: number): void => {
      if (row >= 0 && row < n && col >= 0 && col < n) now[row] |= 1 << col
    }
    if (track.shape === 'squares') {
      for (let at = 0; at < values.length; at += 2) {
        put(values[at] - origin.row, values[at + 1] - origin.col)
      }
    } else if (track.shape === 'columns') {
      // Entries past the one just written are stale: the program will overwrite them unread.
      for (let row = 0; row < n && row + origin.row <= index; row++) {
        if (places(sites[site])) put(row, values[row + origin.row] - origin.col)
        else if (row + origin.row < index) now[row] = before[row]
      }
    }
    if (now.some((mask, row) => mask !== before[row])) {
      masks.push(...now)
      lines.push(sites[site].line)
      before = now
    } else if (sites[site].action === 'call' && lines.length > 0) {
      // The write was inside the learner's own togglePiece; the call is the line to light.
      lines[lines.length - 1] = sites[site].line
    }
  }
  return { masks: Uint8Array.from(masks), lines }
}
