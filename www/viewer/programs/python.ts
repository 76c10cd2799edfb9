import type { Brief, Recursion } from './recursion.ts'

const DECLARATIONS: Record<Recursion['keeps'], string> = {
  array: '\ncolumns = [None] * n',
  stack: '\ncolumns = []',
  matrix: '\nboard = [[0] * n for _ in range(n)]',
  masks: '',
}

/** The program's paragraphs; empty ones are dropped. */
export function python(recursion: Recursion, brief: Brief): string[] {
  const { n, queens, squares } = brief
  const { keeps } = recursion
  const search = recursion.python({
    ...brief,
    solved: `global count
    if row == n:
        count += 1@solution
        return`,
    loop: `for col in ${squares ? 'choices(row)' : 'range(n)'}:`,
  })
  const masks = keeps === 'masks'
  const column = (row: string): string =>
    keeps === 'matrix' ? `board[${row}].index(1)` : `columns[${row}]`
  return [
    `n, count = ${n}, 0${DECLARATIONS[keeps]}${squares ? `\npinned, blocked = ${squares.pinned}, ${squares.blocked}` : ''}`,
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
