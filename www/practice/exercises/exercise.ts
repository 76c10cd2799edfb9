// What the three exercises have in common.

import type { TemplateResult } from 'lit'
import type { ExerciseWords } from '../../locales/index.ts'
import type {
  Description,
  Figure,
  ModeView,
  Piece,
  RunStrategy,
  Scene,
  Square,
} from '../../viewer/kit.ts'

export const EXERCISE_NAMES = ['predict', 'finish', 'diagonal'] as const
export type ExerciseName = (typeof EXERCISE_NAMES)[number]

/** All that fixes the questions. */
export interface Setup {
  mode: ExerciseName
  n: number
  piece: Piece
  strategy: RunStrategy
  seed: number
  questions: number
}

/** The reader's language and coordinates, which may change in the middle of a question. */
export interface View extends ModeView {
  say: ExerciseWords
  /** Without the pins, blocks and step of the viewer's own puzzle. */
  description: Description
}

/** The questions of one setup. */
export interface Exercise {
  /** A question, counted from 0, with nothing entered yet. */
  question(at: number): Question
  rules(view: View): string
  /** What every question asks, if that is the same, for the top of a worksheet. */
  task?(view: View): string
  free(): void
}

/** One question, and what the learner has entered for it. */
export interface Question {
  /** Null until it is answered. */
  readonly correct: boolean | null
  readonly hints: number
  /** Judges what was entered or, if that is not yet an answer, asks for the rest. */
  check(): void
  display(view: View, act: Act): Display
  onPaper(view: View): PaperQuestion
}

/** Makes a change to the question, unless it is answered, and shows the outcome. */
export type Act = (change: () => void) => void

export interface Display {
  scene: Scene
  /** The question, or the verdict. */
  heading: string
  /** What the question rests on, or the reason for the verdict. */
  text: string
  controls: TemplateResult
  onPress?(square: Square): void
  /** A second drawing, which explains the answer. */
  figure?: { drawing: Figure; caption: string } | undefined
}

export interface PaperQuestion {
  scene: Scene
  text: string
  /** Boxes to tick. */
  choices?: string[]
  /** The label of a line to write on. */
  blank?: string
  key: { scene: Scene; answer: string; reason: string }
}
