export const compare = {
  caption:
    'Squares tried in the whole search of this puzzle. Each segment of a bar is a factor of 10.',
  counting: 'counting…',
  tooLarge: 'too large to count',
  growth: (pieces: string) => `${pieces} on an empty board: squares tried as n grows (log scale)`,
}
