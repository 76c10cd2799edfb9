import type * as en from './board.en.ts'

export const board: typeof en.board = {
  board: (n) => `${n} × ${n} 체스판`,
  square: (row, col) => `${row}행 ${col}열`,
  chessSquare: (rank, file) => `${file}${rank} 칸`,
  piece: { queen: '퀸', rook: '룩' },
  pinned: (piece) => `고정된 ${piece}`,
  blocked: '막힌 칸',
  rejected: '놓을 수 없음',
  attacked: '공격받는 칸',
  candidate: '다음에 시도할 칸',
  best: '가장 좋은 이동',
  empty: '빈칸',
  line: {
    row: '행',
    column: '열',
    major: '주대각선(major ↘\ufe0e)',
    minor: '부대각선(minor ↙\ufe0e)',
  },
}
