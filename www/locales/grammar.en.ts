let format: Intl.NumberFormat | undefined

/** `toLocaleString` would make the format anew for each number of each frame. */
export function number(value: number | bigint): string {
  format ??= new Intl.NumberFormat('en')
  return format.format(value)
}

export const some = (count: number | bigint, noun: string): string =>
  `${number(count)} ${noun}${Number(count) === 1 ? '' : 's'}`
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)
