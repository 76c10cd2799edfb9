import type { Format, HowRead, ParseError } from '../engine/notation.ts'

const formats: Record<Format, string> = {
  columns: 'a list of columns',
  matrix: 'a matrix of 0 and 1',
  picture: 'rows of squares',
  chess: 'chess squares',
  fen: 'FEN',
}

export const notation = {
  formats,

  howRead: ({ n, format, countsFrom }: HowRead): string =>
    `Read a ${n} × ${n} board from ${formats[format]}${countsFrom ? ', counted from 1' : ''}.`,

  parseError: (error: ParseError): string => {
    const place = `Line ${error.line}, column ${error.column}:`
    const found = `“${error.found}”`
    switch (error.code) {
      case 'too-long':
        return 'The text is longer than 16 MB.'
      case 'too-large':
        return 'The board has more than 1,000,000 rows or pieces.'
      case 'not-text':
        return 'This is not plain text.'
      case 'no-board':
        return 'There is no board in this text. Try a list of columns, such as 1 3 0 2.'
      case 'several':
        return `${place} a second list or board starts here. Give one board, such as 1 3 0 2.`
      case 'unexpected':
        return `${place} ${found} does not belong in the board.`
      case 'missing':
        return `${place} a number is missing. Write -1 for an empty row.`
      case 'unclosed':
        return `${place} this bracket is never closed.`
      case 'repeated':
        return `${place} this square is named twice.`
      case 'off-board':
        return `${place} column ${error.found} is off the ${error.n} × ${error.n} board.`
      case 'zero-and-n':
        return `${place} the list holds both 0 and ${error.n}. Count from 0 or from 1.`
      case 'ragged':
        return `${place} this row has length ${error.length} and should have ${error.expected}.`
      case 'not-square':
        return `${place} give one square board. This is ${error.rows} high and ${error.columns} wide.`
    }
  },
}
