// The names under which the sprint and the coding-test sites ask for things.
import type { LineKind, Piece } from '../../engine/types.ts'

/** `names` are the spellings in use, the usual one first. */
export type Method = { names: string[] } & (
  | { scope: 'line' | 'any'; kind: LineKind }
  | { scope: 'pieces'; piece: Piece }
)

export interface Solver {
  names: string[]
  piece: Piece
  returns: 'count' | 'board'
  /** The sprint calls its solvers one after another, from n = 0; a coding test starts afresh. */
  origin: 'sprint' | 'coding-test'
}

const lineNames: [LineKind, string[]][] = [
  ['row', ['Row']],
  ['column', ['Col']],
  ['major', ['MajorDiagonal', 'BackSlash']],
  ['minor', ['MinorDiagonal', 'Slash']],
]

/** The eight that a learner writes. */
export const lineMethods: Method[] = lineNames.flatMap(([kind, names]): Method[] => [
  { scope: 'line', kind, names: names.map((name) => `has${name}ConflictAt`) },
  { scope: 'any', kind, names: names.map((name) => `hasAny${name}Conflicts`) },
])

/** The two that come ready-made, built on those eight. */
export const pieceMethods: Method[] = [
  { scope: 'pieces', piece: 'queen', names: ['hasAnyQueensConflicts'] },
  { scope: 'pieces', piece: 'rook', names: ['hasAnyRooksConflicts'] },
]

export const sprintSolvers: Solver[] = [
  { names: ['findNRooksSolution'], piece: 'rook', returns: 'board', origin: 'sprint' },
  { names: ['countNRooksSolutions'], piece: 'rook', returns: 'count', origin: 'sprint' },
  { names: ['findNQueensSolution'], piece: 'queen', returns: 'board', origin: 'sprint' },
  {
    names: ['countNQueensSolutions', 'countNQueensSolution'],
    piece: 'queen',
    returns: 'count',
    origin: 'sprint',
  },
]

export const codingTest: Solver = {
  names: ['solution', 'totalNQueens'],
  piece: 'queen',
  returns: 'count',
  origin: 'coding-test',
}
