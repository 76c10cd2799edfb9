// The sprint's own way of counting, on our Board and on one that a learner would write.
import { Board } from 'nqueens-viewer/sprint'
import { inNewProcess } from './new-process.ts'
import { fastest, figure, heading, ratio } from './report.ts'

const N = 8
const SOLUTIONS = 92
const ROUNDS = 40

/** Scans its rows for each query, and stops at the first conflict. */
class PlainBoard {
  readonly n: number
  readonly cells: number[][]

  constructor({ n }: { n: number }) {
    this.n = n
    this.cells = Array.from({ length: n }, () => Array.from({ length: n }, () => 0))
  }

  togglePiece(row: number, col: number): void {
    this.cells[row][col] = this.cells[row][col] ? 0 : 1
  }

  hasRowConflictAt(row: number): boolean {
    let pieces = 0
    for (let col = 0; col < this.n; col++) pieces += this.cells[row][col]
    return pieces > 1
  }

  /** The line that meets row 0 at `start`, and moves `slope` columns a row. */
  hasConflictDown(start: number, slope: number): boolean {
    let pieces = 0
    for (let row = 0, col = start; row < this.n; row++, col += slope) {
      if (col >= 0 && col < this.n) pieces += this.cells[row][col]
    }
    return pieces > 1
  }

  hasAnyQueensConflicts(): boolean {
    const { n } = this
    for (let row = 0; row < n; row++) if (this.hasRowConflictAt(row)) return true
    for (let col = 0; col < n; col++) if (this.hasConflictDown(col, 0)) return true
    for (let major = 1 - n; major < n; major++) if (this.hasConflictDown(major, 1)) return true
    for (let minor = 0; minor < 2 * n - 1; minor++) if (this.hasConflictDown(minor, -1)) return true
    return false
  }
}

function countFrom(board: Board | PlainBoard, row: number): number {
  if (row === N) return 1
  let count = 0
  for (let col = 0; col < N; col++) {
    board.togglePiece(row, col)
    if (!board.hasAnyQueensConflicts()) count += countFrom(board, row + 1)
    board.togglePiece(row, col)
  }
  return count
}

function timeCount(Kind: typeof Board | typeof PlainBoard): Promise<number> {
  return fastest(() => {
    const count = countFrom(new Kind({ n: N }), 0)
    if (count !== SOLUTIONS) throw new Error(`${Kind.name} counted ${count} solutions.`)
  })
}

/** In a process of its own, which holds no other benchmark's garbage. */
function growthOverAMillionBoards(): number {
  const program = `
    import { Board } from 'nqueens-viewer/sprint'
    function megabytesAfter(boards) {
      for (let made = 0; made < boards; made++) {
        const board = new Board({ n: ${N} })
        board.togglePiece(made % ${N}, 0)
        board.hasAnyQueensConflicts()
      }
      gc()
      const { heapUsed, external } = process.memoryUsage()
      return (heapUsed + external) / 1e6
    }
    const before = megabytesAfter(10_000)
    console.log(JSON.stringify(megabytesAfter(1_000_000) - before))`
  return inNewProcess(program)
}

export async function run(): Promise<void> {
  heading(`The sprint's Board: toggle and check, n = ${N}`)
  let [ours, plain] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY]
  for (let round = 0; round < ROUNDS; round++) {
    ours = Math.min(ours, await timeCount(Board))
    plain = Math.min(plain, await timeCount(PlainBoard))
  }
  figure('this Board', ours, 'ms')
  figure('a plain JavaScript Board that scans its rows', plain, 'ms')
  ratio('speed against the plain one', plain / ours, { atLeast: 1 })
  figure('memory kept after a million boards in one loop', growthOverAMillionBoards(), 'MB', {
    atMost: 1,
  })
}
