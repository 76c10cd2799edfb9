import { core } from './core.ts'
import type { Piece, Puzzle } from './types.ts'

/**
 * Any one solution, as the column in each row, or null if there is none. An empty board may have
 * n up to 1,000,000; one with pinned or blocked squares, up to 32.
 *
 * @throws RangeError if two million positions neither complete the puzzle nor rule it out.
 */
export function solve(puzzle: Puzzle): number[] | null {
  return core().solve(puzzle)
}

/**
 * A solution as a matrix of 0 and 1, for n up to 1,000; all zeros for n = 2 and 3, which have none.
 * Up to n = 25 it is the first one that the search finds.
 */
export function findNQueensSolution(n: number): number[][] {
  return findMatrix(n, 'queen')
}

/** The first solution for rooks as a matrix of 0 and 1, for n up to 1,000. */
export function findNRooksSolution(n: number): number[][] {
  return findMatrix(n, 'rook')
}

function findMatrix(n: number, piece: Piece): number[][] {
  const columns = core().findSolution(n, piece)
  return Array.from({ length: n }, (_, row) => {
    const cells = new Array<number>(n).fill(0)
    if (columns) cells[columns[row]] = 1
    return cells
  })
}
