import type { Recursion } from '../recursion.ts'

export const bitmask: Recursion = {
  keeps: 'masks',

  javascript: ({ solved, queens, squares, comment }) =>
    `function search(row, cols${queens ? ', major, minor' : ''}) {
  ${solved}
  let free = ${squares ? 'openSquares(row)' : '(2 ** n - 1)'} & ~${queens ? '(cols | major | minor)' : 'cols'}
  while (free !== 0) {
    const bit = free & -free // ${comment.lowest}@question
    search(row + 1, cols | bit${queens ? ',@place\n      (major | bit) << 1, (minor | bit) >>> 1' : ''})@place
    free ^= bit // ${comment.undo}@backtrack
  }
}`,

  python: ({ solved, queens, squares, comment }) =>
    `def search(row, cols${queens ? ', major, minor' : ''}):
    ${solved}
    free = ${squares ? 'open_squares(row)' : '(2 ** n - 1)'} & ~${queens ? '(cols | major | minor)' : 'cols'}
    while free:
        bit = free & -free  # ${comment.lowest}@question
        search(row + 1, cols | bit${queens ? ',@place\n               (major | bit) << 1, (minor | bit) >> 1' : ''})@place
        free ^= bit  # ${comment.undo}@backtrack`,
}
