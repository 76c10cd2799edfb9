import { core } from '../../www/engine/core.ts'
import { blame } from '../../www/engine/rules.ts'
import type { LocalResult, Stuck } from '../../www/engine/run-types.ts'
import { runTask } from '../../www/engine/tasks/runner.ts'
import type { Piece, Puzzle, RunOptions, Square } from '../../www/engine/types.ts'
import { WORDS } from '../../www/locales/index.ts'
import { FIELDS } from '../../www/viewer/description/fields.ts'
import { type Command, parseArguments, UsageError, wholeNumber } from '../command.ts'

export const command: Command = {
  help: `
Usage: nqueens-viewer solve N [OPTIONS]

Prints one solution, as the column in each row, counted from 0. N may be up to
1000000 on an empty board (1000 for hill-climbing), and up to 32 with --pieces or
--blocked.

Options:
  --piece PIECE      queen (the default) or rook
  --pieces SQUARES   Pieces to keep, each as row,col: "0,1 2,3"
  --blocked SQUARES  Squares that take no piece, written the same way
  --strategy NAME    Solve by local search: min-conflicts or hill-climbing. If
                     --pieces fill the board, one a row, they are its start
  --seed NUMBER      Fixes the start and every tie of that search (default: 0)
  --sideways COUNT   How many moves in a row hill-climbing may make that leave as
                     many attacking pairs as before (default: 0)
  --json             Print { n, piece, solution }, with null if none was found. A
                     local search adds strategy, seed, moves and stuck

Exit code: 0 for a solution, 1 if there is none, 2 if a local search is stuck or
the command is wrong.

Examples:
  nqueens-viewer solve 8 --pieces "0,3 4,7"
  nqueens-viewer solve 1000000 --strategy min-conflicts --seed 1`,

  async run(args) {
    const { values, positionals } = parseArguments(
      args,
      {
        piece: { type: 'string', default: 'queen' },
        pieces: { type: 'string', multiple: true, default: [] },
        blocked: { type: 'string', multiple: true, default: [] },
        strategy: { type: 'string' },
        seed: { type: 'string' },
        sideways: { type: 'string' },
        json: { type: 'boolean' },
      },
      1,
    )
    const n = wholeNumber('N', positionals[0])
    const piece = values.piece as Piece
    const pinned = squares('--pieces', values.pieces)
    const blocked = squares('--blocked', values.blocked)
    const puzzle = { n, piece, pinned, blocked }
    const search = localSearch(values)
    const result = search && core().searchLocally({ ...puzzle, ...search })
    const solution = result
      ? result.solution && [...result.solution]
      : await runTask('complete', puzzle)

    if (values.json) {
      const how = result && { ...search, moves: result.moves, stuck: result.stuck !== null }
      console.log(JSON.stringify({ n, piece, solution, ...how }))
    } else if (solution) console.log(JSON.stringify(solution))
    else if (result?.stuck) console.error(whyStuck(result.stuck, result))
    else console.error(whyNone(puzzle))
    if (result?.stuck) return 2
    return solution ? 0 : 1
  },
}

function localSearch(flags: {
  strategy?: string
  seed?: string
  sideways?: string
}): Omit<RunOptions, 'n'> | undefined {
  const { strategy, seed, sideways } = flags
  if (sideways !== undefined && strategy !== 'hill-climbing') {
    throw new UsageError('--sideways is only for --strategy hill-climbing.')
  }
  if (strategy === undefined && seed === undefined) return undefined
  if (strategy !== 'min-conflicts' && strategy !== 'hill-climbing') {
    throw new UsageError(
      strategy === undefined
        ? '--seed is only for a local search: add --strategy min-conflicts or hill-climbing.'
        : `--strategy must be a local search, min-conflicts or hill-climbing, not ${JSON.stringify(strategy)}. Without it, solve always finds a solution if there is one.`,
    )
  }
  return {
    strategy,
    seed: wholeNumber('--seed', seed ?? '0'),
    ...(sideways !== undefined && { sideways: wholeNumber('--sideways', sideways) }),
  }
}

function whyNone(puzzle: Puzzle & { piece: Piece }): string {
  const { n, piece } = puzzle
  const cause = blame(puzzle)
  if (cause === 'size') return `There is no solution for ${n} ${piece}s.`
  return WORDS.en.reason.noSolution[cause](piece)
}

const STUCK: Record<Stuck, string> = {
  'local-minimum': 'every move that is possible would add more. Try another --seed.',
  plateau: 'no move would leave fewer. Try another --seed, or more --sideways moves.',
  'no-better-square': 'no attacked piece has another square as good. Try another --seed.',
  'out-of-moves': 'min-conflicts makes no more moves than that. Try another --seed.',
}

function whyStuck(stuck: Stuck, { moves, h }: LocalResult): string {
  const some = (count: number, thing: string) => `${count} ${thing}${count === 1 ? '' : 's'}`
  return `The search is stuck after ${some(moves, 'move')}, with ${some(h, 'attacking pair')}: ${STUCK[stuck]}
This does not show that there is no solution.`
}

function squares(flag: string, lists: string[]): Square[] {
  return lists.flatMap((list) => {
    const read = FIELDS.pieces.read(list)
    if (read) return read
    throw new UsageError(`${flag} takes squares such as "0,1 2,3", not ${JSON.stringify(list)}.`)
  })
}
