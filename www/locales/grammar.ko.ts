export const number = (value: number | bigint): string => value.toLocaleString('ko')
