// The state of the mode, and what each button does to it.
import {
  type ModeHost,
  type Piece,
  type Recording,
  type Square,
  toggled,
} from '../../../viewer/kit.ts'
import { practiceCore } from '../../core.ts'
import { limits } from '../limits.ts'
import { Sandbox, SandboxError } from '../sandbox/sandbox.ts'
import type {
  Failure,
  MethodAnswers,
  Printout,
  Program,
  Report,
  Run,
  SourceLine,
} from '../types.ts'
import { Editor } from './editor.ts'
import { printoutRecording } from './printout-pane.ts'
import { runRecording } from './run-pane.ts'
import { loadWork, saveChange, type Tab, type Work } from './saved-work.ts'

/** What stands beside the editor. */
export type Outcome =
  | { kind: 'report'; report: Report; chosen: Failure | undefined }
  | { kind: 'run'; run: Run; recording: Recording | null }
  | { kind: 'methodAnswers'; methodAnswers: MethodAnswers }
  | { kind: 'printout'; printout: Printout | { kind: 'too-much' }; recording: Recording | null }
  | { kind: 'trouble'; reason: SandboxError['reason'] }

const FIRST_SIZE = 4

/** How long after the last key a `Board.js` is asked again about the board beside it. */
const ASK_AGAIN_MS = 600

export class Workbench {
  readonly work: Work = loadWork()
  readonly editor = new Editor({
    typed: (text) => this.#typed(text),
    submitted: () => this.check(),
  })
  /** Set by the view, since a starter's comments are in the reader's language. */
  starterFor: (task: Tab) => string = () => ''
  saved = true
  piece: Piece = 'queen'
  /** The job in the sandbox, with the call that it has got to. */
  running: { call?: string | undefined } | undefined

  readonly #host: ModeHost
  readonly #sandbox = new Sandbox()
  readonly #outcomes = new Map<Tab, { outcome: Outcome; program: Program }>()
  readonly #sizes = new Map<Tab, number>()
  #pieces: Square[] = []
  #square: Square | undefined
  #solver: string | undefined
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(host: ModeHost) {
    this.#host = host
  }

  get text(): string {
    return this.#textOf(this.work.task)
  }

  /** Each task has its own size: a board that trips a method is too small for watching a search. */
  get n(): number {
    return this.#sizes.get(this.work.task) ?? FIRST_SIZE
  }

  set n(n: number) {
    this.#sizes.set(this.work.task, n)
  }

  /** The board that the learner clicks on. */
  get pieces(): Square[] {
    return this.#pieces.filter((square) => Math.max(...square) < this.n)
  }

  /** The square last clicked. */
  get square(): Square | undefined {
    return this.#square && Math.max(...this.#square) < this.n ? this.#square : undefined
  }

  get runOn(): 'own' | 'ours' {
    return this.work.runOn ?? (this.work.texts.board === undefined ? 'ours' : 'own')
  }

  get outcome(): Outcome | undefined {
    return this.#outcomes.get(this.work.task)?.outcome
  }

  /** Whether the outcome is that of other code than is there now. */
  get stale(): boolean {
    const ran = this.#outcomes.get(this.work.task)?.program
    const now = this.#program
    return ran !== undefined && (ran.code !== now.code || ran.board !== now.board)
  }

  open(task: Tab): void {
    this.stop()
    this.#change((work) => Object.assign(work, { task }))
    this.#play()
  }

  chooseBoard(runOn: 'own' | 'ours'): void {
    this.#change((work) => Object.assign(work, { runOn }))
  }

  loadStarter(): void {
    const { task, texts } = this.work
    const text = texts[task]
    if (text === undefined) return
    this.#change((work) => {
      work.replaced[task] = text
      delete work.texts[task]
    })
  }

  undoStarter(): void {
    this.#typed(this.work.replaced[this.work.task] ?? this.text)
  }

  resize(n: number): void {
    this.n = n
    if (this.outcome?.kind === 'run') this.watch()
    if (this.outcome?.kind === 'methodAnswers') this.ask()
    this.#host.redraw()
  }

  check(): void {
    if (this.work.task === 'printout') {
      this.#readPrintout()
      return
    }
    void this.#run(async (program) => {
      const report = await this.#sandbox.run('check', program, ({ findings }) => {
        if (this.running) this.running.call = findings.at(-1)?.failure?.call
        this.#host.redraw()
      })
      const first = (status: string) =>
        report.findings.find((one) => one.status === status)?.failure
      return { kind: 'report', report, chosen: first('wrong') ?? first('undecided') }
    })
  }

  choose(failure: Failure): void {
    if (this.outcome?.kind === 'report') this.outcome.chosen = failure
    this.#host.redraw()
  }

  /** Records a run, and shows its start or the move given. */
  watch(solver = this.#solver, move?: number): void {
    this.#solver = solver
    void this.#run(async (program) => {
      const run = await this.#sandbox.run('watch', { program, n: this.n, name: solver })
      return { kind: 'run', run, recording: runRecording(run) }
    }, move)
  }

  /** Asks the learner's `Board` about the board on the screen. */
  ask(): void {
    const { n, pieces } = this
    void this.#run(async ({ code }) => ({
      kind: 'methodAnswers',
      methodAnswers: await this.#sandbox.run('methodAnswers', { code, n, pieces }),
    }))
  }

  setUp(pieces: Square[], square = pieces.at(-1)): void {
    this.#pieces = pieces
    this.#square = square
    this.ask()
  }

  toggle(square: Square): void {
    this.setUp(toggled(this.pieces, square), square)
  }

  goTo({ file, line }: SourceLine): void {
    if (file === 'board') this.open('board')
    // The editor has the other file only after the next redraw.
    requestAnimationFrame(() => this.editor.goTo(line))
  }

  stop(): void {
    clearTimeout(this.#timer)
    if (this.running) this.#sandbox.close()
    this.running = undefined
    this.#host.redraw()
  }

  close(): void {
    clearTimeout(this.#timer)
    this.#sandbox.close()
    this.editor.close()
  }

  get #program(): Program {
    const onOwn = this.work.task === 'solvers' && this.runOn === 'own'
    return { code: this.text, board: onOwn ? this.#textOf('board') : undefined }
  }

  #textOf(task: Tab): string {
    return this.work.texts[task] ?? this.starterFor(task)
  }

  #typed(text: string): void {
    const { task } = this.work
    this.#change((work) => {
      work.texts[task] = text
      delete work.replaced[task]
    })
    clearTimeout(this.#timer)
    if (this.outcome?.kind === 'methodAnswers')
      this.#timer = setTimeout(() => this.ask(), ASK_AGAIN_MS)
  }

  #change(change: (work: Work) => void): void {
    change(this.work)
    this.saved = saveChange(change)
    this.#host.redraw()
  }

  async #run(job: (program: Program) => Promise<Outcome>, step = 0): Promise<void> {
    const [task, program, running] = [this.work.task, this.#program, {}]
    clearTimeout(this.#timer)
    this.running = running
    this.#host.redraw()
    try {
      this.#outcomes.set(task, { outcome: await job(program), program })
      this.#play(step)
    } catch (error) {
      if (error instanceof SandboxError) {
        this.#outcomes.set(task, { outcome: { kind: 'trouble', reason: error.reason }, program })
      } else if ((error as Error).name !== 'AbortError') throw error
    } finally {
      if (this.running === running) this.running = undefined
      this.#host.redraw()
    }
  }

  #readPrintout(): void {
    const printout =
      this.text.length > limits.printoutCharacters
        ? ({ kind: 'too-much' } as const)
        : practiceCore().readPrintout(this.text, this.piece)
    const recording = printoutRecording(printout, this.piece)
    const outcome: Outcome = { kind: 'printout', printout, recording }
    this.#outcomes.set('printout', { outcome, program: this.#program })
    const fault = printout.kind === 'arrays' ? printout.fault : undefined
    this.#play(!fault ? 0 : fault.kind === 'missing' ? recording?.moves.length : fault.at + 1)
  }

  /** Hands the outcome's recording to the viewer's player, or ends the one that it has. */
  #play(step = 0): void {
    const { outcome } = this
    this.#host.play(outcome && 'recording' in outcome ? outcome.recording : null)
    if (step > 0) this.#host.go({ step })
    this.#host.redraw()
  }
}
