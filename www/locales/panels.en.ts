import { capital, some } from './grammar.en.ts'

export const panels = {
  solutions: {
    distinct: 'Group rotations and reflections',
    range: (first: string, last: string, total: string | null) =>
      `${first === last ? first : `${first}–${last}`}${total ? ` of ${total}` : ''}`,
    groups: (range: string) => `Groups ${range}`,
    goTo: (number: string, columns: string) => `Go to solution ${number}: ${columns}`,
    startAt: 'Start at',
    previous: 'Previous page',
    next: 'Next page',
    searching: 'Looking for solutions…',
    none: 'There are no solutions.',
    noMore: 'There are no solutions from here on.',
    gaveUp: 'The search for more takes too long, so it has stopped.',
    heldBack: 'Hidden until the question is answered.',
  },

  compare: {
    caption:
      'Squares tried in the whole search of this puzzle. Each segment of a bar is a factor of 10.',
    counting: 'counting…',
    tooLarge: 'too large to count',
    growth: (pieces: string) => `${pieces} on an empty board: squares tried as n grows (log scale)`,
  },

  code: {
    language: 'Language',
    stack: 'Call stack',
    notRunning: 'No call is running.',
    variables: 'Variables',
    comment: {
      overwrite: 'overwrites',
      prune: 'prune',
      deeper: 'go down a row',
      put: 'put it down',
      undo: 'undo',
      lowest: 'leftmost',
    },
  },

  state: {
    array: 'As one array: the index is the row, the value is the column.',
    stale: 'Grey entries are stale. Nothing erases them; the next try overwrites them.',
    matrix: 'As a matrix of 0 and 1.',
    masks: (row: number) => `The masks for row ${row}, with column 0 (the lowest bit) on the left.`,
  },

  conflicts: {
    hint: 'Point at a square or an index to see its line.',
    meaning: (line: string, sum: string, index: string) =>
      `${capital(line)} ${index} is every square where ${sum} = ${index}.`,
    meets: (index: string, offBoard: boolean) =>
      `It meets row 0 at column ${index}${offBoard ? ', off the board' : ''}.`,
    figure: 'The diagonals, extended to where they meet row 0',
  },

  count: {
    all: 'Count all',
    start: 'Start',
    progress: 'Counting',
    estimate: (time: string) => `This will take about ${time}.`,
    left: (time: string) => `About ${time} left`,
    result: (count: bigint) => some(count, 'solution'),
    refused: (cause: string) => `This cannot be counted: ${cause}`,
  },
}
