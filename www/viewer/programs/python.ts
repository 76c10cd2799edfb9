import type { Brief } from './program.ts'

/** The program's paragraphs; empty ones are dropped. */
export function python({ n, piece, strategy, squares, comment }: Brief): string[] {
  const queens = piece === 'queen'
  const loop = `for col in ${squares ? 'choices(row)' : 'range(n)'}:`
  const solved = (check = ''): string => `global count
    if row == n:${check}
        count += 1@solution
        return`

  const fillFirst = (skip: string): string => `def search(row):
    ${solved('\n        if not all(is_safe(r) for r in range(n)):@reject\n            return')}
    ${loop}${skip}
        columns.append(col)  # ${comment.put}@place@question
        search(row + 1)
        columns.pop()  # ${comment.undo}@backtrack`
  const search = {
    'check-first': `def search(row):
    ${solved()}
    ${loop}@backtrack
        columns[row] = col  # ${comment.overwrite}@question
        if is_safe(row):  # ${comment.prune}@reject
            search(row + 1)  # ${comment.deeper}@place`,
    toggle: `def search(row):
    ${solved()}
    ${loop}
        toggle_piece(row, col)  # ${comment.put}@place@question
        if is_safe(row):  # ${comment.prune}@reject
            search(row + 1)
        toggle_piece(row, col)  # ${comment.undo}@backtrack

def toggle_piece(row, col):
    board[row][col] = 1 - board[row][col]`,
    'brute-force': fillFirst(''),
    permutations: fillFirst('\n        if col in columns:\n            continue'),
    bitmask: `def search(row, cols${queens ? ', major, minor' : ''}):
    ${solved()}
    free = ${squares ? 'open_squares(row)' : '(2 ** n - 1)'} & ~${queens ? '(cols | major | minor)' : 'cols'}
    while free:
        bit = free & -free  # ${comment.lowest}@question
        search(row + 1, cols | bit${queens ? ',@place\n               (major | bit) << 1, (minor | bit) >> 1' : ''})@place
        free ^= bit  # ${comment.undo}@backtrack`,
  }[strategy]

  const masks = strategy === 'bitmask'
  const column = (row: string): string =>
    strategy === 'toggle' ? `board[${row}].index(1)` : `columns[${row}]`
  const state =
    strategy === 'toggle'
      ? '\nboard = [[0] * n for _ in range(n)]'
      : masks
        ? ''
        : `\ncolumns = ${strategy === 'check-first' ? '[None] * n' : '[]'}`
  return [
    `n, count = ${n}, 0${state}${squares ? `\npinned, blocked = ${squares.pinned}, ${squares.blocked}` : ''}`,
    search,
    masks
      ? ''
      : `def is_safe(row):
    col = ${column('row')}
    for r in range(row):
        if attacks(r, ${column('r')}, row, col):
            return False
    return ${squares ? 'not under_pin(row, col)' : 'True'}`,
    masks && !squares
      ? ''
      : `def attacks(r, c, row, col):
    return c == col${queens ? ' or abs(row - r) == abs(col - c)' : ''}`,
    squares
      ? `def choices(row):
    pins = [c for r, c in pinned if r == row]
    return pins or [col for col in range(n) if [row, col] not in blocked]

def under_pin(row, col):
    return any(r != row and attacks(r, c, row, col) for r, c in pinned)`
      : '',
    squares && masks
      ? `def open_squares(row):
    return sum(1 << col for col in choices(row) if not under_pin(row, col))`
      : '',
    `search(0${masks ? (queens ? ', 0, 0, 0' : ', 0') : ''})@start\nprint(count)@end`,
  ]
}
