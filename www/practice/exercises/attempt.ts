import { diagonal } from './diagonal.ts'
import type { Exercise, Question, Setup } from './exercise.ts'
import { finish } from './finish.ts'
import { predict } from './predict.ts'

const EXERCISES = { predict, finish, diagonal }

export interface Answer {
  /** Counted from 1. */
  question: number
  correct: boolean
  hints: number
}

/** The `detail` of the `result` event. It is self-reported: the learner's browser makes it. */
export interface ExerciseResult extends Setup {
  /** The answer just given, or null in the extra event that follows the last one. */
  answer: Answer | null
  /** True only in that extra event, whose totals are final. */
  done: boolean
  /** Totals so far. */
  answered: number
  correct: number
  hints: number
}

declare module '../../viewer/element/n-queens.ts' {
  interface NQueensEventMap {
    result: CustomEvent<ExerciseResult>
  }
}

/** One learner's way through the questions of one setup. */
export class Attempt {
  readonly exercise: Exercise
  readonly answers: Answer[] = []
  /** The number of the question on show, from 1. */
  number = 1
  /** Null once the learner has gone on from the last one. */
  question: Question | null

  constructor(
    readonly setup: Setup,
    private readonly report: (result: ExerciseResult) => void,
  ) {
    this.exercise = EXERCISES[setup.mode](setup)
    this.question = this.exercise.question(0)
  }

  get totals(): Pick<ExerciseResult, 'answered' | 'correct' | 'hints'> {
    return {
      answered: this.answers.length,
      correct: this.answers.filter((answer) => answer.correct).length,
      hints: this.answers.reduce((sum, answer) => sum + answer.hints, 0),
    }
  }

  get isOnLast(): boolean {
    return this.number === this.setup.questions
  }

  /** Changes the open question, and records the answer if that settles it. */
  act(change: () => void): void {
    const { question } = this
    if (!question || this.answers.length === this.number) return
    change()
    if (question.correct === null) return
    const answer = { question: this.number, correct: question.correct, hints: question.hints }
    this.answers.push(answer)
    const result = { ...this.setup, ...this.totals }
    this.report({ ...result, answer: { ...answer }, done: false })
    if (this.isOnLast) this.report({ ...result, answer: null, done: true })
  }

  /** Checks the open question, or leaves one that is answered. */
  proceed(): void {
    if (this.answers.length < this.number) this.act(() => this.question?.check())
    else if (this.isOnLast) this.question = null
    else this.question = this.exercise.question(this.number++)
  }

  restart(): void {
    this.answers.length = 0
    this.number = 1
    this.question = this.exercise.question(0)
  }
}
