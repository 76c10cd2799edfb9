/**
 * The yardstick: N-Queens as it is written in a coding test, with one array, a loop over the rows
 * above to check a square, and nothing clever. It tries the same squares as `check-first`.
 */
export function plainSearch(n: number): { solutions: number; tried: number } {
  const columns: number[] = []
  let solutions = 0
  let tried = 0

  function isSafe(row: number): boolean {
    for (let above = 0; above < row; above++) {
      const apart = Math.abs(columns[row] - columns[above])
      if (apart === 0 || apart === row - above) return false
    }
    return true
  }

  function fill(row: number): void {
    if (row === n) {
      solutions++
      return
    }
    for (let col = 0; col < n; col++) {
      tried++
      columns[row] = col
      if (isSafe(row)) fill(row + 1)
    }
  }

  fill(0)
  return { solutions, tried }
}
