// A learner's solvers, which replace ours and do their work on our Board.

function fill(board, row, hasConflict, isLast) {
  if (row === board.get('n')) return isLast()
  for (let col = 0; col < board.get('n'); col++) {
    board.togglePiece(row, col)
    if (!board[hasConflict](row, col) && fill(board, row + 1, hasConflict, isLast)) return true
    board.togglePiece(row, col)
  }
  return false
}

function findWith(hasConflict, n) {
  const board = new Board({ n })
  fill(board, 0, hasConflict, () => true)
  return board.rows()
}

function countWith(hasConflict, n) {
  let count = 0
  fill(new Board({ n }), 0, hasConflict, () => {
    count++
    return false
  })
  return count
}

window.findNRooksSolution = (n) => findWith('hasAnyRooksConflicts', n)
window.countNRooksSolutions = (n) => countWith('hasAnyRooksConflictsOn', n)
window.findNQueensSolution = (n) => findWith('hasAnyQueenConflictsOn', n)
window.countNQueensSolutions = (n) => countWith('hasAnyQueensConflicts', n)
