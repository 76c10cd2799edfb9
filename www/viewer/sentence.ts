// The one sentence that explains a moment.
import type { Square } from '../engine/types.ts'
import type { Words } from '../locales/index.ts'
import { squareName } from './board/square-name.ts'
import { signed } from './coordinates.ts'
import type { Snapshot } from './state/snapshot.ts'
import { attackSentence, startSentence, stepSentence } from './step-sentence.ts'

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
  if (snapshot.recording) return snapshot.recording.explain(moment, words.language)
  if (clash)
    return say.clash(piece, name(clash.from), name(clash.target), words.board.line[clash.line])
  // A local search ends with a step that says how. A search with a tree ends where it began.
  if (!moment.next && !(moment.local && moment.step)) return endSentence(snapshot, words)
  if (moment.step) return stepSentence(moment.step, snapshot, words)
  const start = startSentence(snapshot, words)
  if (start) return start
  if (verdict.solved) return say.solved(description.n, piece)
  const canPlay = description.panels.includes('controls')
  const placed = description.pieces.length
  if (placed === 0) return (canPlay ? say.invite : say.inviteToPlace)(piece)
  return `${say.safe(placed, piece)}${canPlay ? ` ${say.playsOn}` : ''}`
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
