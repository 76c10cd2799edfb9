import { type CountProgress, count, type Piece } from '../../www/engine/index.ts'
import { duration } from '../../www/locales/duration.ts'
import { type Command, parseArguments, wholeNumber } from '../command.ts'

const CLEAR_LINE = '\r\x1b[K'

export const command: Command = {
  help: `
Usage: nqueens-viewer count N [--piece PIECE] [--distinct] [--workers COUNT] [--json]

Prints the number of solutions on an empty N × N board. A terminal also shows the
progress and the time left.

Options:
  --piece PIECE    queen (the default) or rook
  --distinct       Count rotations and reflections of a solution as one
  --workers COUNT  How many threads to use (default: one a core)
  --json           Print { "n", "piece", "distinct", "count" }, with the count as a
                   string, since it may be too large for a JSON number

Example:
  nqueens-viewer count 8    prints 92`,

  async run(args) {
    const { values, positionals } = parseArguments(
      args,
      {
        piece: { type: 'string', default: 'queen' },
        distinct: { type: 'boolean', default: false },
        workers: { type: 'string' },
        json: { type: 'boolean' },
      },
      1,
    )
    const { distinct } = values
    // The engine refuses any other piece.
    const puzzle = { n: wholeNumber('N', positionals[0]), piece: values.piece as Piece }
    const total = await count(puzzle, {
      distinct,
      workers: values.workers === undefined ? undefined : wholeNumber('--workers', values.workers),
      onProgress: process.stderr.isTTY ? showProgress : undefined,
    })
    console.log(
      values.json ? JSON.stringify({ ...puzzle, distinct, count: `${total}` }) : `${total}`,
    )
  },
}

/** Keeps one line up to date, and clears it at the end. */
function showProgress({ fraction, secondsLeft }: CountProgress): void {
  if (secondsLeft === null) return
  const percent = (Math.floor(fraction * 1000) / 10).toFixed(1)
  const line = fraction < 1 ? `${percent}%, about ${duration(secondsLeft, 'en')} left` : ''
  process.stderr.write(CLEAR_LINE + line)
}
