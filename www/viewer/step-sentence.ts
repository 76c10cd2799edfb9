// The sentence for each reason that a run can give for a step.
import type { PlayedStep } from '../engine/moment.ts'
import type { Attack, Square } from '../engine/types.ts'
import type { Words } from '../locales/index.ts'
import { boardName, squareName } from './board/square-name.ts'
import { rowLabel } from './coordinates.ts'
import { includes } from './squares.ts'
import type { Snapshot } from './state/snapshot.ts'

export function stepSentence(step: PlayedStep, snapshot: Snapshot, words: Words): string {
  const { description, moment } = snapshot
  const say = words.reason
  const piece = words.board.piece[description.piece]
  const square = squareName(step.square, description, words.board)
  switch (step.reason) {
    case 'safe':
      return say.placeSafe(square, piece)
    case 'unchecked':
      return say.placeUnchecked(square, piece)
    case 'pinned':
      return say.placePinned(square, piece)
    case 'attacked':
      return attackSentence(step.attack, snapshot, words)
    case 'board-fails':
      return `${say.fullBoard} ${attackSentence(step.attack, snapshot, words)}`
    case 'solution':
      return say.solution(moment.solutions, boardName(snapshot.pieces, description))
    case 'backtrack': {
      const backtrack = includes(moment.pinned, step.square) ? say.backtrackPinned : say.backtrack
      return `${say.cause[step.cause]} ${backtrack(square, piece)}`.trim()
    }
    case 'shown':
      return boardName(snapshot.pieces, description)
  }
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
  const isDiagonal = line === 'major' || line === 'minor'
  return words.reason.attacked(
    squareName(target, description, words.board),
    words.board.line[line],
    words.board.piece[piece],
    squareName(from, description, words.board),
    // Files are letters, so a sum would use numbers that are not on the board.
    isDiagonal && coordinates !== 'chess' ? sum : '',
  )
}
