// `nqueens-viewer/sprint`: the interface of the bootcamp sprint, without Backbone.
export {
  countNQueensSolutions,
  countNQueensSolutions as countNQueensSolution,
  countNRooksSolutions,
} from '../engine/count.ts'
export { findNQueensSolution, findNRooksSolution } from '../engine/solve.ts'
export { Board } from './board.ts'
export { BoardView, displayBoard } from './view.ts'
