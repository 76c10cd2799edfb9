import type { Square } from '../engine/types.ts'

export function sameSquare(a: Square | null | undefined, b: Square | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1]
}

export function includes(squares: readonly Square[] | undefined, square: Square): boolean {
  return squares?.some((other) => sameSquare(other, square)) ?? false
}

export function without(squares: readonly Square[], square: Square): Square[] {
  return squares.filter((other) => !sameSquare(other, square))
}

/** In reading order and without repeats, so that equal sets are written alike. */
export function tidy(squares: readonly Square[]): Square[] {
  return [...squares]
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])
    .filter((square, at, sorted) => !sameSquare(square, sorted[at - 1]))
}

export function toggled(squares: readonly Square[], square: Square): Square[] {
  return includes(squares, square) ? without(squares, square) : tidy([...squares, square])
}

/** The squares of an array that holds one column a row. */
export function squaresOf(columns: readonly number[]): Square[] {
  return columns.map((col, row) => [row, col])
}

/** 0, 1, … `length − 1`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index)
}
