import { runTask } from '../../www/engine/tasks/runner.ts'
import type { Piece, Square } from '../../www/engine/types.ts'
import { FIELDS } from '../../www/viewer/description/fields.ts'
import { type Command, parseArguments, UsageError, wholeNumber } from '../command.ts'

export const command: Command = {
  help: `
Usage: nqueens-viewer solve N [OPTIONS]

Prints one solution, as the column in each row, counted from 0. N may be up to
1000000 on an empty board, and up to 32 with --pieces or --blocked.

Options:
  --piece PIECE      queen (the default) or rook
  --pieces SQUARES   Pieces to keep, each as row,col: "0,1 2,3"
  --blocked SQUARES  Squares that take no piece, written the same way
  --json             Print { n, piece, solution }, with null if there is none

Exit code: 0 for a solution, 1 if there is none, 2 if the command is wrong.

Example:
  nqueens-viewer solve 8 --pieces "0,3 4,7"`,

  async run(args) {
    const { values, positionals } = parseArguments(
      args,
      {
        piece: { type: 'string', default: 'queen' },
        pieces: { type: 'string', multiple: true, default: [] },
        blocked: { type: 'string', multiple: true, default: [] },
        json: { type: 'boolean' },
      },
      1,
    )
    const n = wholeNumber('N', positionals[0])
    const piece = values.piece as Piece
    const pinned = squares('--pieces', values.pieces)
    const blocked = squares('--blocked', values.blocked)
    const solution = await runTask('complete', { n, piece, pinned, blocked })

    if (values.json) console.log(JSON.stringify({ n, piece, solution }))
    else if (solution) console.log(JSON.stringify(solution))
    else if (pinned.length > 0) console.error(`No solution keeps these ${piece}s.`)
    else if (blocked.length > 0) console.error('No solution avoids the blocked squares.')
    else console.error(`There is no solution for ${n} ${piece}s.`)
    return solution ? 0 : 1
  },
}

function squares(flag: string, lists: string[]): Square[] {
  return lists.flatMap((list) => {
    const read = FIELDS.pieces.read(list)
    if (read) return read
    throw new UsageError(`${flag} takes squares such as "0,1 2,3", not ${JSON.stringify(list)}.`)
  })
}
