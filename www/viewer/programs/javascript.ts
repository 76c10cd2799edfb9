import type { Brief } from './program.ts'

/** The program's paragraphs; empty ones are dropped. */
export function javascript({ n, piece, strategy, squares, comment }: Brief): string[] {
  const queens = piece === 'queen'
  const loop = squares ? 'for (const col of choices(row)) {' : 'for (let col = 0; col < n; col++) {'
  const solved = 'if (row === n) return count++@solution'

  const fillFirst = (skip: string): string => `function search(row) {
  if (row === n) {
    if (!columns.every((_, r) => isSafe(r))) return@reject
    return count++@solution
  }
  ${loop}${skip}
    columns.push(col) // ${comment.put}@place@question
    search(row + 1)
    columns.pop() // ${comment.undo}@backtrack
  }
}`
  const search = {
    'check-first': `function search(row) {
  ${solved}
  ${loop}@backtrack
    columns[row] = col // ${comment.overwrite}@question
    if (!isSafe(row)) continue // ${comment.prune}@reject
    search(row + 1) // ${comment.deeper}@place
  }
}`,
    toggle: `function search(row) {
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
    'brute-force': fillFirst(''),
    permutations: fillFirst('\n    if (columns.includes(col)) continue'),
    bitmask: `function search(row, cols${queens ? ', major, minor' : ''}) {
  ${solved}
  let free = ${squares ? 'openSquares(row)' : '(2 ** n - 1)'} & ~${queens ? '(cols | major | minor)' : 'cols'}
  while (free !== 0) {
    const bit = free & -free // ${comment.lowest}@question
    search(row + 1, cols | bit${queens ? ',@place\n      (major | bit) << 1, (minor | bit) >>> 1' : ''})@place
    free ^= bit // ${comment.undo}@backtrack
  }
}`,
  }[strategy]

  const masks = strategy === 'bitmask'
  const column = (row: string): string =>
    strategy === 'toggle' ? `board[${row}].indexOf(1)` : `columns[${row}]`
  const state =
    strategy === 'toggle'
      ? '\nconst board = Array.from({ length: n }, () => Array(n).fill(0))'
      : masks
        ? ''
        : ', columns = []'
  return [
    `const n = ${n}${state}${squares ? `\nconst pinned = ${squares.pinned}, blocked = ${squares.blocked}` : ''}\nlet count = 0`,
    search,
    masks
      ? ''
      : `function isSafe(row) {
  const col = ${column('row')}
  for (let r = 0; r < row; r++) {
    if (attacks(r, ${column('r')}, row, col)) return false
  }
  return ${squares ? '!underPin(row, col)' : 'true'}
}`,
    masks && !squares
      ? ''
      : `function attacks(r, c, row, col) {
  return c === col${queens ? ' || Math.abs(row - r) === Math.abs(col - c)' : ''}
}`,
    squares
      ? `function choices(row) {
  const pin = pinned.find(([r]) => r === row)
  return pin ? [pin[1]] : [...Array(n).keys()].filter(
    (col) => !blocked.some(([r, c]) => r === row && c === col))
}

function underPin(row, col) {
  return pinned.some(([r, c]) => r !== row && attacks(r, c, row, col))
}`
      : '',
    squares && masks
      ? `function openSquares(row) {
  const open = choices(row).filter((col) => !underPin(row, col))
  return open.reduce((mask, col) => mask | (1 << col), 0)
}`
      : '',
    `search(0${masks ? (queens ? ', 0, 0, 0' : ', 0') : ''})@start\nconsole.log(count)@end`,
  ]
}
