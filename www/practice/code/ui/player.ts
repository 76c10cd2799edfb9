export const SPEEDS = [1, 2, 4, 8, 20, 60, 200, 1000]

const SHORTEST_TICK_MS = 32

/** A place among a run's frames, from 0 (before the first) to `count`, that can move by itself. */
export class Player {
  count = 0
  index = 0
  #speed = 4
  #timer: ReturnType<typeof setInterval> | undefined
  readonly #redraw: () => void

  constructor(redraw: () => void) {
    this.#redraw = redraw
  }

  get playing(): boolean {
    return this.#timer !== undefined
  }

  /** Frames a second. */
  get speed(): number {
    return this.#speed
  }

  set speed(speed: number) {
    this.#speed = speed
    if (this.playing) this.play()
    this.#redraw()
  }

  load(count: number, index: number): void {
    this.count = count
    this.seek(index)
  }

  /** Pauses there. */
  seek(index: number): void {
    clearInterval(this.#timer)
    this.#timer = undefined
    this.index = Math.max(0, Math.min(index, this.count))
    this.#redraw()
  }

  pause(): void {
    this.seek(this.index)
  }

  play(): void {
    this.seek(this.index < this.count ? this.index : 0)
    const stride = Math.ceil((this.#speed * SHORTEST_TICK_MS) / 1000)
    this.#timer = setInterval(
      () => {
        this.index += stride
        if (this.index >= this.count) this.pause()
        this.#redraw()
      },
      (1000 * stride) / this.#speed,
    )
  }
}
