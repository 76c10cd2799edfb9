/** An object of the core, which says so in plain words if it is used after it was freed. */
export class Freeable<Value extends { free(): void }> {
  readonly #name: string
  #value: Value | undefined

  /** `name` is what its user knows it as. */
  constructor(name: string, value: Value) {
    this.#name = name
    this.#value = value
  }

  get value(): Value {
    if (!this.#value) throw new Error(`This ${this.#name} cannot be used after free()`)
    return this.#value
  }

  free(): void {
    this.#value?.free()
    this.#value = undefined
  }
}
