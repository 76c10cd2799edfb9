// Every English sentence. Another language is a copy of this file, typed as ko.ts is.
import type { Format, HowRead, ParseError } from '../engine/notation.ts'

const number = (value: number | bigint): string => value.toLocaleString('en')
const some = (count: number | bigint, noun: string): string =>
  `${number(count)} ${noun}${Number(count) === 1 ? '' : 's'}`
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const board = {
  board: (n: number) => `Board, ${n} by ${n}`,
  square: (row: string, col: string) => `row ${row}, column ${col}`,
  chessSquare: (rank: string, file: string) => `square ${file}${rank}`,
  piece: { queen: 'queen', rook: 'rook' },
  pinned: (piece: string) => `pinned ${piece}`,
  blocked: 'blocked',
  rejected: 'rejected',
  attacked: 'under attack',
  candidate: 'next to be tried',
  empty: 'empty',
  line: {
    row: 'row',
    column: 'column',
    major: 'major diagonal ↘\ufe0e',
    minor: 'minor diagonal ↙\ufe0e',
  },
}

const solutions = {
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
}

const compare = {
  caption:
    'Squares tried in the whole search of this puzzle. Each segment of a bar is a factor of 10.',
  counting: 'counting…',
  tooLarge: 'too large to count',
  growth: (pieces: string) => `${pieces} on an empty board: squares tried as n grows (log scale)`,
}

export const viewer = {
  name: 'English',
  number,
  board,
  solutions,
  compare,
  panel: {
    board: 'Board',
    reason: 'Reason',
    controls: 'Controls',
    timeline: 'Timeline',
    tree: 'Tree',
    code: 'Code',
    state: 'State',
    conflicts: 'Conflicts',
    solutions: 'Solutions',
    compare: 'Compare',
    settings: 'Settings',
  },
  strategy: {
    'check-first': {
      name: 'Check first',
      about: 'Checks a square, and places a piece only if it is safe.',
    },
    toggle: {
      name: 'Toggle',
      about: 'Places a piece, checks the board, and always takes it up again.',
    },
    'brute-force': { name: 'Brute force', about: 'Fills every row before it checks anything.' },
    permutations: { name: 'Permutations', about: 'Brute force that never uses a column twice.' },
    bitmask: {
      name: 'Bit masks',
      about: 'Keeps the attacked columns as bits, and never tries them.',
    },
  },
  pieces: { queen: 'Queens', rook: 'Rooks' },

  reason: {
    invite: (piece: string) =>
      `Click a square to place a ${piece}, or press Play to watch the search.`,
    inviteToPlace: (piece: string) => `Click a square to place a ${piece}.`,
    inviteToBlock: 'Click a square to block it. The search will skip it.',
    inviteToInspect: 'Click a square to see the lines through it.',
    safe: (count: number, piece: string) => `${some(count, piece)}, no conflict.`,
    playsOn: 'Play goes on from here.',
    solved: (n: number, piece: string) => `Solved! ${some(n, piece)}, and none attacks another.`,
    clash: (piece: string, a: string, b: string, line: string) =>
      `The ${piece}s at ${a} and ${b} share a ${line}.`,
    cannotStart: 'Remove one to search.',
    question: (square: string, piece: string) => `Next is ${square}. Can a ${piece} stay there?`,
    placeSafe: (square: string, piece: string) =>
      `${capital(square)} is safe, so a ${piece} goes there.`,
    placeUnchecked: (square: string, piece: string) =>
      `A ${piece} goes on ${square}, before any check.`,
    placePinned: (square: string, piece: string) =>
      `The ${piece} at ${square} is pinned, so its row has no other choice.`,
    attacked: (square: string, line: string, piece: string, attacker: string, sum: string) =>
      `${capital(square)} is on the ${line} of the ${piece} at ${attacker}${sum && `: ${sum}`}.`,
    fullBoard: 'The full board fails.',
    solution: (count: number, columns: string) =>
      `Solution ${number(count)}: ${columns}. Every row is filled safely.`,
    cause: {
      rejected: 'That failed.',
      solution: 'The solution is counted.',
      'dead-end': 'The row below has no safe square.',
      exhausted: 'Everything below has been tried.',
    },
    backtrack: (square: string, piece: string) => `Backtrack: take up the ${piece} at ${square}.`,
    backtrackPinned: (square: string, piece: string) =>
      `Backtrack past the pinned ${piece} at ${square}.`,
    done: (count: number, piece: string) =>
      `Done: ${some(count, 'solution')}. Each ${piece} that the search placed was taken up on the way back.`,
    noSolution: (n: number) => `Every way has been tried: there is no solution for n = ${n}.`,
    noneKeeps: (piece: string) => `No solution keeps these ${piece}s.`,
    noneAvoids: 'No solution avoids the blocked squares.',
    inspect: (square: string, major: string, minor: string) =>
      `${capital(square)} is on major diagonal ↘\ufe0e ${major} (col − row) and minor diagonal ↙\ufe0e ${minor} (col + row).`,
    searching: 'Searching…',
    travelling: (step: number) => `Going to step ${number(step)}…`,
    pastEnd: (step: number, total: number) =>
      `There is no step ${number(step)}: the search ends at ${number(total)}.`,
    nothingThere: 'There is none that way.',
    solvable: 'Yes, this position can still be completed.',
    thinking: 'Looking for a solution…',
  },

  action: {
    play: 'Play',
    pause: 'Pause',
    step: 'Step',
    back: 'Back',
    reset: 'Reset',
    goOn: 'Go on',
    cancel: 'Cancel',
    undo: 'Undo',
    redo: 'Redo',
    clear: 'Clear board',
    edit: 'Edit from here',
    close: 'Close',
    solvable: 'Still solvable?',
    remove: (square: string) => `Remove ${square}`,
    showSolutions: 'See the solutions',
    trySize: (n: number) => `Try n = ${n}`,
    present: 'Present',
    stopPresenting: 'Leave full screen',
  },

  controls: {
    speed: 'Speed',
    perSecond: (steps: number) => `${number(steps)}/s`,
    stepsASecond: (steps: number) => `${some(steps, 'step')} a second`,
    fastest: 'max',
    runToEnd: 'Run to the end',
    tried: 'Squares tried',
    backtracks: 'Backtracks',
    solutions: 'Solutions',
  },

  timeline: {
    position: 'Position in the search',
    stepNumber: 'Go to step',
    of: (total: number) => `of ${some(total, 'step')}`,
    measuring: 'steps so far; measuring…',
    tooLarge: 'steps so far; too large to measure',
    'previous-solution': 'Previous solution',
    'next-solution': 'Next solution',
    'next-dead-end': 'Next dead end',
    'step-over': 'Step over',
    'step-out': 'Step out',
  },

  tree: {
    name: 'State-space tree',
    root: 'The start of the search',
    row: (row: string) => `row ${row}`,
    fate: { rejected: 'pruned', solution: 'solution', 'dead-end': 'dead end', branch: 'tried' },
    open: 'current path',
    ahead: 'not tried yet',
    folded: 'steps folded below',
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

  settings: {
    size: 'Size',
    piece: 'Piece',
    strategy: 'Strategy',
    coordinates: 'Coordinates',
    counting: { '0': 'From 0', '1': 'From 1', chess: 'Chess (a1)' },
    theme: 'Theme',
    themes: { auto: 'As the system', light: 'Light', dark: 'Dark' },
    tool: 'A click will',
    tools: { place: 'Place', block: 'Block', inspect: 'Inspect' },
    ask: 'Ask first',
    shade: 'Shade attacked squares',
    panels: 'Panels',
  },

  problem: {
    wrongValue: (key: string, text: string, allowed: string) =>
      `Could not use ${key}="${text}": it must be ${allowed}.`,
    whole: (min: number, max: number | null) =>
      max === null
        ? `a whole number, ${number(min)} or more`
        : `a whole number from ${number(min)} to ${number(max)}`,
    one: (names: string) => `one of ${names}`,
    some: (names: string) => `some of ${names}`,
    squares: 'squares written as row,col with spaces between them, such as "0,1 2,3"',
    square: 'one square written as row,col',
    speed: 'a number of steps a second above 0, or max',
    flag: 'empty, true or false',
    language: 'a language tag such as en or ko',
    unblocked: 'free of squares that are both pinned and blocked',
    onBoard: (n: number) => `on the board, with rows and columns from 0 to ${n - 1}`,
    needsScript: (mode: string) => `mode="${mode}" needs the script practice.js, after nqueens.js.`,
    unsupported:
      'This viewer needs WebAssembly with SIMD: Chrome 115, Firefox 113, Safari 16.4 or later. ' +
      "A Content-Security-Policy must allow 'wasm-unsafe-eval'.",
  },
}

const formats: Record<Format, string> = {
  columns: 'a list of columns',
  matrix: 'a matrix of 0 and 1',
  picture: 'rows of squares',
  chess: 'chess squares',
  fen: 'FEN',
}

const notation = {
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
  notation,
}

const share = {
  title: 'Share',
  outlets: 'What to share',
  outlet: { link: 'Link', embed: 'Embed', picture: 'Picture', film: 'GIF', text: 'Text' },
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'This browser would not copy it. The text is selected: press Ctrl+C or ⌘C.',
  download: (what: string) => `Download ${what}`,
  saved: (file: string, kilobytes: number) => `Made ${file} (${number(kilobytes)} kB).`,
  working: 'Working…',
  cancelled: 'Cancelled.',
  again: 'Try again',
  failed: (cause: string) => `That did not work: ${cause}`,

  link: {
    about: 'Opens this puzzle at this step.',
    file: 'This page is a file on your computer, so its address will not work for others.',
    loopback:
      'This page is served to your computer alone, so its address will not work for others.',
    instead: 'Hand out one HTML file instead',
  },
  embed: {
    ways: 'How to embed',
    way: { tag: 'Tag', iframe: 'iframe', file: 'HTML file' },
    about: {
      tag: 'For your own page, slides or book.',
      iframe: 'For a course site that takes no scripts, such as Canvas or Moodle.',
      file: 'One file with the viewer inside. It opens anywhere, with no network.',
    },
    beside: (files: string) => `This page is not on the web, so put ${files} beside your own page.`,
  },
  staging: {
    panels: 'Panels',
    presets: { board: 'Board only', basic: 'With controls', all: 'All' },
    playing: 'Playing',
    stretch: 'Only a stretch of the search',
    from: 'From step',
    to: 'To step',
    end: 'end',
    autoplay: 'Play by itself',
    loop: 'Loop',
    clicker: 'Step with a clicker (PageDown, PageUp)',
  },
  picture: {
    subjects: 'What to draw',
    subject: { board: 'Board', tree: 'Tree', both: 'Board and tree' },
    caption: 'With the reason as a caption',
    searchOnly: 'This shows the search, not the exercise.',
  },
  film: {
    limit: (steps: number) => `One frame a step, for up to ${number(steps)} steps.`,
  },
  text: {
    about: 'The pieces on the board now.',
    format: 'Format',
    formats: {
      picture: 'Letters and dots',
      columns: 'List of columns',
      matrix: 'Matrix of 0 and 1',
      chess: 'Chess squares',
      fen: 'FEN',
    },
  },

  figure: {
    title: (n: number, pieces: string, strategy: string) => `${n}-${pieces}: ${strategy}`,
    step: (step: number) => `Step ${number(step)}`,
    blocked: 'Blocked',
    startsEmpty: (n: number) => `The search starts from an empty ${n} × ${n} board.`,
    startsPinned: (count: number, piece: string) =>
      `The search starts from ${some(count, `pinned ${piece}`)}.`,
  },
  refusal: {
    tooFar: (step: number, seconds: number) =>
      `Step ${number(step)} is too far: going there would take more than the limit of ${seconds} seconds.`,
    tooLong: (from: number, steps: number) =>
      `A GIF holds up to ${number(steps)} steps. From step ${number(from)}, end at ${number(from + steps)} or before.`,
    noScript: (file: string) => `The file would need ${file}, which this page could not load.`,
  },
}

const exercises = {
  exercise: 'Exercise',
  title: {
    predict: 'You be the solver',
    finish: 'Finish the board',
    diagonal: 'Name the diagonal',
  },
  progress: (number: number, total: number) => `Question ${number} of ${total}`,
  score: (correct: number, total: number) => `${correct} of ${total} right`,
  check: 'Check',
  next: 'Next question',
  toSummary: 'See the summary',
  right: 'Right.',
  wrong: 'Not quite.',
  youSaid: (answer: string) => `Not quite. You said: ${answer}.`,
  sizes: (min: number, max: number, n: number) =>
    `This exercise is for n from ${min} to ${max}, so it has no questions for n = ${n}.`,

  predict: {
    rules: (strategy: string, about: string) =>
      `The search takes rows from the top and columns from the left. ${strategy}: ${about}`,
    ask: 'What does the search do next?',
    last: (sentence: string) => `Last step: ${sentence}`,
    choices: 'The next step',
    kind: { place: 'Place', reject: 'Reject', backtrack: 'Backtrack', solution: 'Solution' },
    how: (kinds: string[]) => `For ${kinds.join(' or ')}, choose the square too.`,
    needsKind: 'Choose a step below, then Check.',
    needsSquare: 'On which square? Choose it on the board.',
    square: 'Square',
    order: 'Another square comes next.',
  },

  finish: {
    rules: (piece: string) =>
      `Put one ${piece} in each empty row, so that no ${piece} attacks another. Exactly one way works.`,
    ask: (count: number, piece: string) => `Add ${some(count, piece)} to finish the board.`,
    how: 'Choose a square to place a piece, and again to take it up.',
    missing: (count: number, piece: string) => `Place ${some(count, `more ${piece}`)} first.`,
    pinnedRow: (piece: string) => `That row has its ${piece} already.`,
    blocked: 'A blocked square takes no piece.',
    hint: 'Hint',
    giveUp: 'Show answer',
    look: (row: string, choices: number) =>
      `The attacked squares are shaded. Row ${row} has ${choices === 1 ? 'only one safe square' : `${choices} safe squares, and no empty row has fewer`}.`,
    placed: (square: string, piece: string) => `A ${piece} goes on ${square}.`,
    remove: (square: string, piece: string) =>
      `The board cannot be finished with a ${piece} at ${square}.`,
    done: 'Every row is filled. Press Check.',
    shown: 'Here is the answer.',
    only: (squares: string) => `The only way: ${squares}.`,
  },

  diagonal: {
    rules:
      'A diagonal’s index is the column where it meets row 0, even if that is off the board. Indices count rows and columns from 0, from the top left.',
    ask: (line: string, square: string) => `Which ${line} goes through ${square}?`,
    how: 'Give its index, which may be negative.',
    index: 'Index',
    here: (sum: string) => `Here ${sum}.`,
    sign: 'Change the sign',
    needsNumber: 'Type a whole number, such as 3 or −2.',
    slip: {
      'other-diagonal': 'You named the other diagonal.',
      reversed: 'You gave row − col.',
      'counted-from-one': 'You counted from 1.',
    },
  },

  settings: {
    name: 'Exercise settings',
    questions: 'Questions',
    seed: (seed: number) => `Seed ${seed}`,
    reseed: 'New questions',
  },

  summary: {
    title: 'Summary (self-reported)',
    about: 'Made in the learner’s own browser, and not verified by anyone.',
    right: 'right',
    wrong: 'wrong',
    hints: (count: number) => some(count, 'hint'),
    copy: 'Copy summary',
    copied: 'Copied.',
    copyByHand: 'The browser did not allow copying. The text is selected: copy it yourself.',
    again: 'Try again',
  },

  worksheet: {
    title: 'Worksheet with answer key',
    print: 'Print',
    download: 'Download',
    cannotPrint: 'This page may not print. Download the worksheet and print that.',
    name: 'Name',
    date: 'Date',
    key: 'Answer key',
  },
}

/** The "Your code" mode. */
const ownCode = {
  tasks: 'What you are writing',
  task: {
    solution: 'solution(n)',
    solvers: 'solvers.js',
    board: 'Board.js',
    printout: 'Any language',
  },
  editor: (task: string) => `Editor: ${task}`,
  invite: {
    solution:
      'Write or paste a function solution(n) that counts the ways to place n queens. “Watch it” plays its moves on this board; “Check it” tries n = 1 to 8.',
    solvers:
      'Write or paste your solvers.js. “Watch it” plays its moves on this board; “Check it” tries each function for n = 0 to 8.',
    board: 'Write or paste your Board.js, then click squares to see what your methods say.',
    printout:
      'Have your program print each solution as an array of columns, one a line, such as [1, 3, 0, 2]. Paste its output and press “Check it”.',
  },
  check: 'Check it',
  watch: 'Watch it',
  click: 'Click it',
  stop: 'Stop',
  running: 'Running…',
  checking: (call: string) => `Checking ${call}…`,
  size: 'n',
  piece: 'Piece',
  solver: 'Function',
  runOn: 'Run on',
  boards: { ours: 'our Board', own: 'your Board.js' },
  loadStarter: 'Load starter',
  undoStarter: 'Undo: bring my code back',
  cannotSave: 'This browser is not saving your work here. Copy it before you leave.',
  changed: 'The code has changed since this run.',

  showLine: (place: string) => `Show ${place}`,
  watchThis: 'Watch this run',
  clickThis: 'Try this board',
  checkBoard: 'Check Board.js',

  position: 'Position in the run',
  progress: (at: number, count: number) => `${number(at)} of ${number(count)}`,
  start: (call: string) => `${call} starts with an empty board.`,
  puts: (line: number, piece: string, square: string) =>
    `Line ${line} puts a ${piece} on ${square}.`,
  takes: (line: number, piece: string, square: string) =>
    `Line ${line} takes the ${piece} off ${square}.`,
  solved: 'That is a solution.',
  right: (returned: string) => `${returned}, which is right.`,
  cut: (moves: number) => `Only the first ${number(moves)} moves are shown.`,
  noBoard:
    'No board was recognised in this code, so there is nothing to play; the answer is still checked. Moves are followed in togglePiece, in an array of columns and in a 0/1 matrix.',
  nothingToWatch:
    'There is nothing to watch here. Define solution(n), or a solver such as countNQueensSolutions.',
  logs: (count: number) => `Console (${number(count)})`,
  moreLogs: (count: number) => `… and ${number(count)} more`,

  method: 'Method',
  yours: 'Yours',
  expected: 'Right',
  threw: 'error',
  agree: 'Your methods agree on this board.',
  disagree: (count: number) =>
    `${count} of your methods ${count === 1 ? 'disagrees' : 'disagree'} on this board.`,
  noOwnBoard: 'This code defines no Board with conflict methods.',
  clear: 'Clear board',

  printout: {
    noArrays: 'No line holds an array of columns, such as [1, 3, 0, 2].',
    tooLong: (line: number, limit: number) =>
      `The array on line ${line} is too long: n can be ${limit} at most.`,
    tooMuch: (limit: number) => `The text is longer than ${number(limit)} characters.`,
    complete: (n: number) => `Every solution for n = ${n} is there, and none is illegal.`,
    offBoard: (line: number, row: number) =>
      `Line ${line} has a column that is off the board, in row ${row}.`,
    illegal: (line: number, clash: string) => `Line ${line} is no solution: ${clash}`,
    repeated: (line: number, first: number) => `Line ${line} repeats line ${first}.`,
    missing: (columns: string) => `A solution is missing: ${columns}.`,
    fromOne: 'Your columns count from 1; on the board they count from 0.',
    start: 'Press Play to go through the lines.',
    line: (line: number) => `Line ${line}.`,
  },

  starter: {
    solution: 'Counts the ways to place n queens so that no two attack each other.',
    columns: 'columns[row] is the column of the queen in that row',
    diagonals: 'Your turn: a queen also attacks along both diagonals.',
    solvers: 'new Board({ n }) has togglePiece(row, col), rows() and hasAnyQueensConflicts().',
    find: 'Return one solution as rows of 0 and 1, or all zeros if there is none.',
    count: 'Return the number of solutions.',
    board: 'Your turn. A line is in conflict when it holds two or more pieces.',
    major: '↘ index is col - row, and may be negative',
    minor: '↙ index is col + row, and may be past the last column',
  },
}

/** Verdicts on a learner's code, for the page and the command line. */
const review = {
  piece: { queen: 'queen', rook: 'rook' },
  lineKind: { row: 'row', column: 'column', major: '↘ major diagonal', minor: '↙ minor diagonal' },
  square: (row: number, col: number) => `row ${row}, column ${col}`,
  line: (line: number) => `line ${line}`,
  status: {
    right: 'right',
    wrong: 'wrong',
    undecided: 'undecided',
    unwritten: 'not written yet',
    absent: 'not in this file',
  },
  verdict: {
    right: 'Everything checked is right.',
    wrong: 'Something is wrong.',
    undecided: 'Undecided: nothing wrong was found, but not every size finished.',
    unwritten: 'Some of it is not written yet.',
    notRun: 'The code could not be run.',
  },
  nothingFound:
    'There is nothing to check here. Define solution(n), one of the sprint’s solvers such as countNQueensSolutions, or a Board.',
  passed: (sizes: string) => `passes n = ${sizes}`,
  sizeRange: (first: number, last: number) => `${first} to ${last}`,
  passedOnOurBoard: (sizes: string) => `n = ${sizes} ran on our Board, as yours ran out of time`,
  ranOn: { own: 'The solvers ran on your Board.js.', ours: 'The solvers ran on our Board.' },

  returned: (call: string, value: string) => `${call} returned ${value}`,
  returnedBoard: (call: string) => `${call} returned a board`,
  count: (returned: string, expected: number) => `${returned}; the right count is ${expected}.`,
  attack: (returned: string, clash: string) => `${returned} that is no solution: ${clash}`,
  clash: (piece: string, first: string, second: string, line: string) =>
    `the ${piece}s at ${first} and ${second} share a ${line}.`,
  pieces: (returned: string, found: number, expected: number, piece: string) =>
    `${returned} with ${found} ${piece}${found === 1 ? '' : 's'}; it should have ${expected}.`,
  notACount: (returned: string) => `${returned}; it should return a count, as a number.`,
  notABoard: (returned: string, n: number) =>
    `${returned}; it should return ${n === 0 ? '[]' : `an array of ${n} rows, each an array of ${n} zeros and ones`}.`,
  overlooked: (returned: string, count: number, piece: string, line: string) =>
    `${returned}; these ${count === 2 ? 'two' : count} ${piece}s are on ${line}.`,
  thatLine: 'that line',
  oneLine: (kind: string) => `one ${kind}`,
  imagined: (returned: string) => `${returned}, but there is no such conflict on this board.`,
  notABoolean: (returned: string, expected: boolean) =>
    `${returned}; it should return ${expected}.`,
  didNotFinish: (call: string, why: string) => `${call} did not finish. ${why}`,

  stop: {
    syntax: 'This is not valid JavaScript',
    error: 'The code threw an error',
    time: 'It ran out of time',
    loop: 'It ran out of time in a loop that may never end',
    memory: 'It ran out of memory',
    stack: 'Calls went too deep, as when a recursion never reaches its base case',
    'too-long': 'The code is longer than 200,000 characters',
  },
  sandbox: {
    refused:
      'Code cannot run here, because this page does not allow workers. Its Content-Security-Policy needs worker-src blob:.',
    silent: 'It ran out of time.',
    broke: 'The sandbox broke down while running this code.',
  },

  mistake: {
    'zero-size':
      'n = 0 is a case of its own: the empty board is its one solution, so the count is 1 and the board is [].',
    'no-undo':
      'The undo is missing: an earlier piece is still on the board when the next is tried. After the recursive call, take up the piece you placed, whether or not it was safe.',
    'rows-emptied':
      'Your code found a solution, then backtracking emptied it: the rows you kept are the board’s own. Copy them when you find it, as in rows.map(row => row.slice()), or stop searching there.',
    'shared-rows':
      'One move filled a whole column, so all the rows are one and the same array. fill() does that; make a new array for each row.',
    'missing-major':
      'The ↘ major diagonals are never checked. Two squares share one when col − row is the same.',
    'missing-minor':
      'The ↙ minor diagonals are never checked. Two squares share one when col + row is the same.',
    'missing-diagonal':
      'These are the counts you get when only one direction of diagonal is checked. Compare both col − row and col + row.',
    'no-diagonals': 'These are the counts for rooks: the diagonals are never checked.',
    'stops-early': 'The search stops at its first solution. To count them all, it has to go on.',
    'mark-stays':
      'The undo is missing: this line marks something as taken, and nothing clears the mark. Clear it after the recursive call.',
    'no-solution': 'This size has no solution, so return a board of zeros.',
    'state-kept':
      'This call is right on its own, but not after earlier calls. Keep counters and boards inside the function.',
    'own-board': 'The same call is right on our Board, so look for the mistake in your Board.js.',
    'off-board-major':
      'It is wrong only on the diagonals that start left of the board. The index is col − row, from −(n − 1) to n − 1, so it can be negative. Skip the squares that are off the board and go on.',
    'off-board-minor':
      'It is wrong only on the diagonals that start right of the board. The index is col + row, from 0 to 2n − 2, so it can be past the last column. Skip the squares that are off the board and go on.',
  },
  picture: {
    asked: 'The board it was asked about',
    returned: 'The board it returned',
    moment: 'Your board at that moment',
    accepted: 'A board that it would count',
    missed: 'A solution that your board never shows',
  },
}

export const addOns = { share, exercises, ownCode, review }
