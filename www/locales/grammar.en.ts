export const number = (value: number | bigint): string => value.toLocaleString('en')
export const some = (count: number | bigint, noun: string): string =>
  `${number(count)} ${noun}${Number(count) === 1 ? '' : 's'}`
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)
