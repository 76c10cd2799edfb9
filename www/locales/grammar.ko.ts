let format: Intl.NumberFormat | undefined

/** `toLocaleString` would make the format anew for each number of each frame. */
export function number(value: number | bigint): string {
  format ??= new Intl.NumberFormat('ko')
  return format.format(value)
}
