import type { Coordinates } from './description/description.ts'

export function rowLabel(row: number, n: number, coordinates: Coordinates): string {
  return String(coordinates === 'chess' ? n - row : row + Number(coordinates))
}

/** Chess files go on after z as a spreadsheet's columns do. */
export function colLabel(col: number, coordinates: Coordinates): string {
  if (coordinates !== 'chess') return String(col + Number(coordinates))
  const letter = String.fromCharCode(97 + (col % 26))
  return col < 26 ? letter : colLabel(Math.floor(col / 26) - 1, coordinates) + letter
}

/** With a real minus sign, which lines up with the digits and is read aloud as "minus". */
export function signed(value: number): string {
  return String(value).replace('-', '−')
}

export const ARROWS = { row: '→', column: '↓', major: '↘', minor: '↙' }
