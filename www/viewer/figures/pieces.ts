import type { Piece } from '../../engine/types.ts'

const FOOT = 'M-25 27h50a4 4 0 0 1 0 9h-50a4 4 0 0 1 0-9z'

const ball = (x: number, y: number): string => `M${x - 5} ${y}a5 5 0 1 1 10 0a5 5 0 1 1-10 0z`

/** Outlines that fill a square of 100 units around the origin. */
export const PIECE_PATHS: Record<Piece, string> = {
  queen:
    'M-22 23L-32-18L-17 1L-17-28L-6-2L0-32L6-2L17-28L17 1L32-18L22 23z' +
    ball(-32, -20) +
    ball(-17, -29) +
    ball(0, -33) +
    ball(17, -29) +
    ball(32, -20) +
    FOOT,
  rook: `M-19 23l4-32l-8-6v-19h11v8h6.5v-8h11v8h6.5v-8h11v19l-8 6l4 32z${FOOT}`,
}
