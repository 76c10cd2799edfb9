import { number, some } from './grammar.en.ts'

export const share = {
  title: 'Share',
  tabs: 'What to share',
  tab: { link: 'Link', embed: 'Embed', picture: 'Picture', animation: 'GIF', text: 'Text' },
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
  embedOptions: {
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
  animation: {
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
