import { readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { standalonePage } from '../../www/export/embedding.ts'
import { drawPicture, type Subject } from '../../www/export/picture.ts'
import { atStep, LONGEST_JOURNEY_SECONDS } from '../../www/export/reach.ts'
import {
  DARK,
  DEFAULTS,
  type Description,
  KEYS,
  LIGHT,
  languageOf,
  strategies,
  takeSnapshot,
  WORDS,
} from '../../www/viewer/kit.ts'
import { type Command, distFolder, parseArguments, save, UsageError } from '../command.ts'
import { described } from '../description.ts'

const FORMATS = { svg: figure, html: page }

const SWITCHES = KEYS.filter((key) => typeof DEFAULTS[key] === 'boolean').map((key) => `--${key}`)

export const command: Command = {
  help: `
Usage: nqueens-viewer render [OPTIONS] [-o FILE]

Draws one moment of the search as SVG, or writes the live viewer as one HTML
file that needs no network. Every attribute of <n-queens> is a flag.

Output:
  -o, --output FILE   A name that ends in .svg or .html (default: standard output)
  --format FORMAT     svg or html (default: by the file's name, else svg)

The moment:
  --n N               1 to 32 (default: 4)
  --piece PIECE       queen or rook
  --strategy NAME     ${strategies()
    .map(({ name }) => name)
    .join(', ')}
  --pieces SQUARES    Pinned pieces, each as row,col: "0,1 2,3"
  --blocked SQUARES   Squares that take no piece, written the same way
  --step STEP         Refused if going there would take over ${LONGEST_JOURNEY_SECONDS} seconds
  --inspect SQUARE    Show the lines through one square
  --shade             Shade the attacked squares
  --ask --question    Show the next candidate without its verdict

The look:
  --panels NAMES      SVG draws board, tree and reason, the caption
                      (default: board,reason,controls)
  --coordinates KIND  0, 1 or chess
  --theme THEME       auto, light or dark; in SVG, auto is light
  --lang LANGUAGE     ${Object.keys(WORDS).join(' or ')}

For HTML:
  --from STEP  --to STEP  --speed STEPS  --loop  --autoplay  --clicker
  --mode MODE  --seed SEED  --questions COUNT

Examples:
  nqueens-viewer render --n 6 --step 31 --panels board,tree,reason -o figure.svg
  nqueens-viewer render --to 31 --loop --autoplay -o first-solution.html`,

  async run(args) {
    const { values } = parseArguments(
      // As in a tag, a switch may stand alone or have a value.
      args.map((arg) => (SWITCHES.includes(arg) ? `${arg}=` : arg)),
      {
        ...Object.fromEntries(KEYS.map((key) => [key, { type: 'string' } as const])),
        output: { type: 'string', short: 'o', default: '-' },
        format: { type: 'string' },
      },
    )
    const { output, format, ...attributes } = values
    const write = FORMATS[formatOf(output, format)]
    const text = await write(described(attributes))
    if (output === '-') process.stdout.write(text)
    else save(output, text)
  },
}

function formatOf(output: string, asked: string | undefined): keyof typeof FORMATS {
  const format = asked ?? (output === '-' ? 'svg' : extname(output).slice(1).toLowerCase())
  if (format === 'svg' || format === 'html') return format
  throw new UsageError(
    asked === undefined
      ? `${JSON.stringify(output)} must end in .svg or .html. For PNG and GIF, use Share on the page.`
      : `--format must be svg or html, not ${JSON.stringify(asked)}.`,
  )
}

function figure(description: Description): Promise<string> {
  const { mode, panels, theme, lang } = description
  if (mode !== 'explore') {
    throw new UsageError(`--mode ${mode} cannot be drawn as SVG; write an .html file instead.`)
  }
  const options = {
    subject: subjectOf(description),
    caption: panels.includes('reason'),
    palette: theme === 'dark' ? DARK : LIGHT,
    language: languageOf(lang),
  }
  return atStep(
    { description, recording: null },
    { language: 'en' },
    (search) => drawPicture(takeSnapshot(description, search), search, options).svg,
  )
}

function subjectOf({ panels }: Description): Subject {
  if (panels.includes('board')) return panels.includes('tree') ? 'both' : 'board'
  if (panels.includes('tree')) return 'tree'
  throw new UsageError('For SVG, --panels must have board, tree or both.')
}

/** It goes to the step first, so that a wrong one fails the author's build and not the reader. */
function page(description: Description): Promise<string> {
  const sourceOf = (script: string): string => readFileSync(new URL(script, distFolder), 'utf8')
  return atStep({ description, recording: null }, { language: 'en' }, () =>
    standalonePage(description, languageOf(description.lang), sourceOf),
  )
}
