export const board = {
  board: (n: number) => `Board, ${n} by ${n}`,
  square: (row: string, col: string) => `row ${row}, column ${col}`,
  chessSquare: (rank: string, file: string) => `square ${file}${rank}`,
  piece: { queen: 'queen', rook: 'rook' },
  pinned: (piece: string) => `pinned ${piece}`,
  blocked: 'blocked',
  rejected: 'rejected',
  attacked: 'under attack',
  candidate: 'next to be tried',
  best: 'a best move',
  empty: 'empty',
  line: {
    row: 'row',
    column: 'column',
    major: 'major diagonal ↘\ufe0e',
    minor: 'minor diagonal ↙\ufe0e',
  },
}
