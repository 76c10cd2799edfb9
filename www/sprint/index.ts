// `nqueens-viewer/sprint`: the interface of the bootcamp sprint, without Backbone.
import { core } from '../engine/core.ts'
import { useReferee } from './referee.ts'

export {
  countNQueensSolutions,
  countNQueensSolutions as countNQueensSolution,
  countNRooksSolutions,
} from '../engine/count.ts'
export { findNQueensSolution } from '../engine/solve.ts'
export { Board } from './board.ts'
export { BoardView, displayBoard, findNRooksSolution } from './view.ts'

useReferee((request, first, second) => core().sprintReferee(request, first, second))
