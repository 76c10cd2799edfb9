import type { Brief, Recursion } from './recursion.ts'

const DECLARATIONS: Record<Recursion['keeps'], string> = {
  array: ', columns = []',
  stack: ', columns = []',
  matrix: '\nconst board = Array.from({ length: n }, () => Array(n).fill(0))',
  masks: '',
}

/** The program's paragraphs; empty ones are dropped. */
export function javascript(recursion: Recursion, brief: Brief): string[] {
  const { n, queens, squares } = brief
  const { keeps } = recursion
  const search = recursion.javascript({
    ...brief,
    solved: 'if (row === n) return count++@solution',
    loop: squares ? 'for (const col of choices(row)) {' : 'for (let col = 0; col < n; col++) {',
  })
  const masks = keeps === 'masks'
  const column = (row: string): string =>
    keeps === 'matrix' ? `board[${row}].indexOf(1)` : `columns[${row}]`
  return [
    `const n = ${n}${DECLARATIONS[keeps]}${squares ? `\nconst pinned = ${squares.pinned}, blocked = ${squares.blocked}` : ''}\nlet count = 0`,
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
