import { includes } from '../squares.ts'
import { attackOf, type Snapshot } from '../state/snapshot.ts'
import type { Scene } from './scene.ts'

/** The board at one moment of the search. */
export function sceneOf(snapshot: Snapshot): Scene {
  const { description, moment, verdict, question, inspection, fast } = snapshot
  const { n, piece, coordinates, blocked } = description
  const { pinned, marks } = moment
  const pieces = moment.pieces.filter((square) => !includes(pinned, square))
  const still = { n, piece, coordinates, blocked, pinned, pieces }
  if (fast) return still

  const step = question || inspection ? null : moment.step
  const square = step?.square ?? null
  return {
    ...still,
    question,
    rejected: marks.rejected,
    shaded: snapshot.shaded,
    // During the search a conflict shows only when the strategy notices it.
    conflicts: moment.index === 0 || marks.showsConflicts ? verdict.conflicts : [],
    solved: moment.index === 0 ? verdict.solved : step?.kind === 'solution',
    attack: inspection ? (question ? null : inspection.attack) : attackOf(step),
    lines: inspection?.lines ?? [],
    selected: inspection?.square ?? (step?.kind === 'place' ? square : null),
    lifted: step?.kind === 'backtrack' && moment.next ? square : null,
  }
}
