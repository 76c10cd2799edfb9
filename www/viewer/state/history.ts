const MOST_UNDOS = 500

/** Earlier and later values of something that its owner edits. */
export class History<Value> {
  readonly #earlier: Value[] = []
  readonly #later: Value[] = []

  get canUndo(): boolean {
    return this.#earlier.length > 0
  }

  get canRedo(): boolean {
    return this.#later.length > 0
  }

  /** Keeps the value that an edit is about to replace. */
  record(value: Value): void {
    if (this.#earlier.push(value) > MOST_UNDOS) this.#earlier.shift()
    this.#later.length = 0
  }

  undo(current: Value): Value | undefined {
    if (this.canUndo) this.#later.push(current)
    return this.#earlier.pop()
  }

  redo(current: Value): Value | undefined {
    if (this.canRedo) this.#earlier.push(current)
    return this.#later.pop()
  }
}
