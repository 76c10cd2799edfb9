// `nqueens-viewer/practice`: registers the modes for exercises and for a learner's own code.
import './exercises/index.ts'
import './code/mode.ts'

export type { ExerciseResult } from './exercises/attempt.ts'
