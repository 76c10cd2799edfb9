import type { Goal } from '../../engine/moment.ts'
import type { Line, Square } from '../../engine/types.ts'
import { type Description, KEYS, type PanelName } from '../description/description.ts'
import { differences, sameSearch } from '../description/fields.ts'
import { changed } from '../description/revise.ts'
import { sameSquare, toggled, without } from '../squares.ts'
import { columnsOf, type EventDetails, publicStep } from './events.ts'
import { History } from './history.ts'
import { PanelCache } from './panel-cache.ts'
import { Playback, type PlaybackSettings, stepOf } from './playback.ts'
import { type Recording, type Snapshot, searchOf, takeSnapshot } from './snapshot.ts'

/** Above this many steps a second, nobody follows single steps. */
const FAST_ABOVE = 8

/** What a press on a square does before the search has started. */
export type Tool = 'place' | 'block' | 'inspect'

/** Something that was asked for and could not be done. It stands until the next move or edit. */
export type Setback = { kind: 'clash' } | { kind: 'missing'; goal: Goal }

export interface SessionListener {
  redraw(): void
  /** Whether anyone is known to listen for `solution`. */
  wantsSolutions(): boolean
  emit<Type extends keyof EventDetails>(type: Type, detail: EventDetails[Type]): void
}

type Edit = Pick<
  Description,
  'n' | 'piece' | 'strategy' | 'pieces' | 'blocked' | 'seed' | 'sideways' | 'step' | 'from' | 'to'
>

/** The state of one viewer, and everything that a user can do to it. It knows nothing of the DOM. */
export class Session {
  readonly history = new History<Edit>()
  playback: Playback
  cache: PanelCache
  setback: Setback | null = null
  /** Choices that belong to this sitting, and so to no link. */
  readonly local: {
    tool: Tool
    runToEnd: boolean
    presenting: boolean
    /** The panels of the presentation, which has tabs of its own. */
    presented: PanelName[] | null
    /** What the pointer or the focus is on. */
    pointed: { square: Square } | { line: Line } | null
  } = { tool: 'place', runToEnd: false, presenting: false, presented: null, pointed: null }
  #description: Description
  /** The step that a new description's `inspect` and `question` are waiting for. */
  #described: number | null = null
  #awake = false

  constructor(
    description: Description,
    private readonly listener: SessionListener,
    /** Plays in place of the description's strategy, and cannot be edited. */
    readonly recording: Recording | null = null,
  ) {
    this.#description = description
    this.playback = this.#newPlayback()
    this.cache = new PanelCache(this.playback.search, listener.redraw)
  }

  /** `step` is the step on show or, during a long seek, the one sought. */
  get description(): Description {
    const { goal, moment } = this.playback
    return { ...this.#description, step: stepOf(goal) ?? moment.index }
  }

  /** A viewer that nobody can see does no work. */
  set awake(awake: boolean) {
    this.#awake = this.playback.awake = this.cache.awake = awake
  }

  snapshot(): Snapshot {
    const { search, moment, playing, goal } = this.playback
    const fast = goal !== null || (playing && this.#description.speed > FAST_ABOVE)
    return takeSnapshot(this.description, search, { moment, fast, recording: this.recording })
  }

  /** Shows a description that came from outside, through attributes or properties. */
  show(next: Description): void {
    const current = this.description
    const losesWork = current.pieces.length + current.blocked.length > 0
    const isNewSearch = !sameSearch(current, next)
    if (losesWork && isNewSearch) this.history.record(editOf(current))
    this.#adopt(next)
    if (next.autoplay && (isNewSearch || !current.autoplay)) this.play()
    if (current.autoplay && !next.autoplay) this.pause()
  }

  /** The user changes the puzzle or a setting. */
  change(changes: Partial<Description>): void {
    const current = this.description
    const isEdit = !sameSearch(current, { ...current, ...changes })
    // A stretch means nothing in another search.
    const next = changed(current, isEdit ? { from: 0, to: null, ...changes } : changes)
    if (differences(current, next, KEYS).length === 0) return
    if (isEdit) this.history.record(editOf(current))
    this.#adoptAndTell(next)
  }

  choose(choices: Partial<Session['local']>): void {
    Object.assign(this.local, choices)
    this.listener.redraw()
  }

  undo(): void {
    this.#restore(this.history.undo(editOf(this.description)))
  }

  redo(): void {
    this.#restore(this.history.redo(editOf(this.description)))
  }

  togglePiece(square: Square): void {
    const { pieces, blocked } = this.#description
    this.change({ pieces: toggled(pieces, square), blocked: without(blocked, square) })
  }

  toggleBlock(square: Square): void {
    const { pieces, blocked } = this.#description
    this.change({ blocked: toggled(blocked, square), pieces: without(pieces, square) })
  }

  /** Once the search has started a press only inspects, so a stray click never loses the place. */
  press(square: Square): void {
    const { tool } = this.local
    const { moment, playing } = this.playback
    if (moment.index > 0 || playing || tool === 'inspect' || this.recording) {
      this.local.pointed = null
      this.playback.pause()
      this.change({ inspect: sameSquare(square, this.#description.inspect) ? null : square })
    } else if (tool === 'block') {
      this.toggleBlock(square)
    } else {
      this.togglePiece(square)
    }
  }

  editFromHere(): void {
    const { description, pieces } = this.snapshot()
    this.history.record(editOf(description))
    this.local.tool = 'place'
    this.#restore({ ...editOf(description), pieces, step: 0, from: 0, to: null })
  }

  play(): void {
    if (this.#canSearch()) this.playback.play()
  }

  pause(): void {
    this.playback.pause()
  }

  /** One press of Step. False if there is nowhere to go. */
  next(): boolean {
    const { playback } = this
    const { ask, question } = this.#description
    if (!this.#canSearch()) return false
    if (ask && !question && !playback.atEnd && playback.moment.candidate) {
      playback.pause()
      this.#mark({ question: true, inspect: null })
      return true
    }
    const moved = playback.next()
    // Some strategies place a piece before they judge it; the answer is the verdict too.
    const { next, candidate } = playback.moment
    const rejectsPlaced = next?.kind === 'reject' && !candidate
    if (question && rejectsPlaced && playback === this.playback) playback.next()
    return moved
  }

  /** One press of Back. */
  previous(): boolean {
    if (!this.#description.question) return this.playback.previous()
    this.#mark({ question: false })
    return true
  }

  async go(goal: Goal): Promise<void> {
    this.playback.pause()
    if (this.#canSearch()) await this.playback.go(goal)
  }

  /** Back to the pinned pieces, or to the start of the stretch. */
  reset(): void {
    this.playback.pause()
    void this.playback.go({ step: this.#description.from })
  }

  close(): void {
    this.cache.close()
    this.playback.close()
  }

  #canSearch(): boolean {
    const clashes = this.playback.moment.index === 0 && this.snapshot().clash !== null
    if (clashes) this.setback = { kind: 'clash' }
    this.listener.redraw()
    return !clashes
  }

  #restore(edit: Edit | undefined): void {
    if (edit) this.#adoptAndTell({ ...this.description, ...edit, inspect: null, question: false })
  }

  #adoptAndTell(next: Description): void {
    this.#adopt(next)
    this.listener.emit('change', structuredClone(this.description))
  }

  #adopt(next: Description): void {
    const current = this.description
    const isNewSearch = !sameSearch(current, next)
    this.#description = next
    if (isNewSearch) {
      this.close()
      this.playback = this.#newPlayback()
      this.cache = new PanelCache(this.playback.search, this.listener.redraw)
      this.awake = this.#awake
      this.setback = this.local.pointed = null
    }
    if (next.mode !== current.mode) this.playback.pause()
    if (next.step !== this.description.step) {
      this.#described = next.step
      void this.playback.go({ step: next.step })
    }
    this.listener.redraw()
  }

  #mark(marks: Partial<Pick<Description, 'inspect' | 'question'>>): void {
    this.#description = { ...this.#description, ...marks }
    this.listener.redraw()
  }

  #newPlayback(): Playback {
    const settings = (): PlaybackSettings => {
      const { from, to, loop, speed, autoplay } = this.#description
      const runsOn = this.local.runToEnd || autoplay || loop || to !== null
      const reportEverySolution = speed !== Infinity || this.listener.wantsSolutions()
      return { from, to, loop, speed, stopAtSolution: !runsOn, reportEverySolution }
    }
    const search = searchOf(this.#description, this.recording)
    const playback: Playback = new Playback(search, settings, {
      changed: this.listener.redraw,
      moved: (forward) => this.#moved(forward),
      missing: (goal) => {
        if (playback === this.playback) this.setback = { kind: 'missing', goal }
      },
    })
    return playback
  }

  #moved(forward: boolean): void {
    const { moment, atEnd } = this.playback
    const { index, step, solutions } = moment
    this.setback = null
    this.#mark(index === this.#described ? {} : { inspect: null, question: false })
    this.#described = null
    this.listener.emit('step', { index, step: publicStep(moment) })
    if (forward && step?.kind === 'solution') {
      this.listener.emit('solution', { index, columns: columnsOf(moment.pieces), count: solutions })
    }
    if (forward && atEnd) this.listener.emit('done', { index, solutions })
  }
}

function editOf(description: Description): Edit {
  const { n, piece, strategy, pieces, blocked, seed, sideways, step, from, to } = description
  return { n, piece, strategy, pieces, blocked, seed, sideways, step, from, to }
}
