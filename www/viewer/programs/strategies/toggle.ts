import type { Recursion } from '../recursion.ts'

export const toggle: Recursion = {
  keeps: 'matrix',

  javascript: ({ solved, loop, comment }) => `function search(row) {
  ${solved}
  ${loop}
    togglePiece(row, col) // ${comment.put}@place@question
    if (isSafe(row)) { // ${comment.prune}@reject
      search(row + 1)
    }
    togglePiece(row, col) // ${comment.undo}@backtrack
  }
}

function togglePiece(row, col) {
  board[row][col] = 1 - board[row][col]
}`,

  python: ({ solved, loop, comment }) => `def search(row):
    ${solved}
    ${loop}
        toggle_piece(row, col)  # ${comment.put}@place@question
        if is_safe(row):  # ${comment.prune}@reject
            search(row + 1)
        toggle_piece(row, col)  # ${comment.undo}@backtrack

def toggle_piece(row, col):
    board[row][col] = 1 - board[row][col]`,
}
