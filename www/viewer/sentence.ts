// The one sentence that explains a moment.
import type { Attack, Square, Step } from '../engine/types.ts'
import type { Words } from '../locales/index.ts'
import { squareName } from './board/square-name.ts'
import { rowLabel, signed } from './coordinates.ts'
import { includes } from './squares.ts'
import { attackOf, type Snapshot } from './state/snapshot.ts'

export function sentenceOf(snapshot: Snapshot, words: Words): string {
  const { description, moment, question, inspection, clash, verdict } = snapshot
  const say = words.reason
  const piece = words.board.piece[description.piece]
  const name = (square: Square): string => squareName(square, description, words.board)

  if (question) return say.question(name(question), piece)
  if (inspection?.attack) return attackSentence(inspection.attack, snapshot, words)
  if (inspection) {
    const [, , major = '', minor = ''] = inspection.lines.map((line) => signed(line.index))
    return say.inspect(name(inspection.square), major, minor)
  }
  if (clash)
    return say.clash(piece, name(clash.from), name(clash.target), words.board.line[clash.line])
  if (!moment.next) return endSentence(snapshot, words)
  if (moment.step) return stepSentence(moment.step, snapshot, words)
  if (verdict.solved) return say.solved(description.n, piece)
  const canPlay = description.panels.includes('controls')
  const placed = description.pieces.length
  if (placed === 0) return (canPlay ? say.invite : say.inviteToPlace)(piece)
  return `${say.safe(placed, piece)}${canPlay ? ` ${say.playsOn}` : ''}`
}

function stepSentence(step: Step, snapshot: Snapshot, words: Words): string {
  const { description, moment } = snapshot
  const say = words.reason
  const piece = words.board.piece[description.piece]
  const square = squareName([step.row, step.col], description, words.board)
  const attack = attackOf(step)
  if (attack) {
    const sentence = attackSentence(attack, snapshot, words)
    return moment.judges === 'on-a-full-board' ? `${say.fullBoard} ${sentence}` : sentence
  }
  if (step.kind === 'solution') return say.solution(moment.solutions, listed(step.columns))
  const pinned = includes(description.pieces, [step.row, step.col])
  if (step.kind === 'backtrack') {
    return `${say.cause[moment.cause ?? 'exhausted']} ${(pinned ? say.backtrackPinned : say.backtrack)(square, piece)}`
  }
  const checked = moment.judges === 'before-placing'
  return (pinned ? say.placePinned : checked ? say.placeSafe : say.placeUnchecked)(square, piece)
}

export function attackSentence(
  { from, target, line }: Attack,
  { description }: Pick<Snapshot, 'description'>,
  words: Words,
): string {
  const { n, coordinates, piece } = description
  const row = ([at]: Square): string => rowLabel(at, n, coordinates)
  const col = ([, at]: Square): number => at + (coordinates === '0' ? 0 : 1)
  const sum = `|${row(target)} − ${row(from)}| = |${col(target)} − ${col(from)}|`
  return words.reason.attacked(
    squareName(target, description, words.board),
    words.board.line[line],
    words.board.piece[piece],
    squareName(from, description, words.board),
    line === 'major' || line === 'minor' ? sum : '',
  )
}

function endSentence(snapshot: Snapshot, words: Words): string {
  const { moment, description } = snapshot
  const piece = words.board.piece[description.piece]
  return moment.solutions > 0
    ? words.reason.done(moment.solutions, piece)
    : noSolutionSentence(snapshot, words)
}

/** It blames the pins or the blocks where there are some, since the empty board may be solvable. */
export function noSolutionSentence({ description }: Snapshot, words: Words): string {
  const { n, piece, pieces, blocked } = description
  if (pieces.length > 0) return words.reason.noneKeeps(words.board.piece[piece])
  return blocked.length > 0 ? words.reason.noneAvoids : words.reason.noSolution(n)
}

/** Short enough for a sentence at any size. */
function listed(columns: number[]): string {
  return `[${columns.slice(0, 12).join(', ')}${columns.length > 12 ? ', …' : ''}]`
}
