import type { ModeName } from '../description/description.ts'
import { type Mode, type ModeHost, type ModeInstance, modeNamed } from '../modes.ts'

/** Opens and closes the add-on's mode that an element is in. */
export class ModeSlot {
  #mode: Mode | undefined
  #instance: ModeInstance | undefined
  #awake = false

  constructor(private readonly host: ModeHost) {}

  /** The running mode of this name, if an add-on has registered one. */
  show(name: ModeName, awake: boolean, root: ShadowRoot): ModeInstance | undefined {
    const mode = modeNamed(name)
    if (mode !== this.#mode) {
      this.#instance?.close?.()
      this.host.play(null)
      const sheet = mode?.styles.styleSheet
      if (sheet && !root.adoptedStyleSheets.includes(sheet))
        root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet]
      this.#mode = mode
      this.#instance = mode?.open(this.host)
      this.#awake = false
    }
    if (awake !== this.#awake) this.#instance?.setAwake?.(awake)
    this.#awake = awake
    return this.#instance
  }
}
