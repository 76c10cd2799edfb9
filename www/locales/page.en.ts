import { number } from './grammar.en.ts'
import { notation } from './notation.en.ts'

export const page = {
  title: 'N-Queens Viewer',
  sections: 'Sections',
  explore: 'Explore',
  exercises: 'Exercises',
  code: 'Your code',
  lesson: 'Lesson',
  lessonFile: 'en.html',
  share: 'Share',
  couldNotLoad: (file: string) =>
    `Could not load ${file}. It belongs in the same folder as this page.`,
  paste: 'Paste a board',
  pasteHelp: 'A list of columns, a matrix of 0 and 1, rows of Q and ., chess squares or FEN.',
  read: 'Show it',
  tooLarge: (n: number, limit: number) =>
    `That board has n = ${n}; this page shows n from 1 to ${limit}.`,
  tooLong: (limit: number) =>
    `This page reads a board from up to ${number(limit)} characters, and that text is longer.`,
  notation,
}
