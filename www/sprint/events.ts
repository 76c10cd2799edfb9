// biome-ignore lint/suspicious/noExplicitAny: a listener declares what its own event carries
type Callback = (...args: any[]) => unknown

interface Listener {
  name: string
  callback: Callback
  context: unknown
  once: boolean
}

/** Named events, as a Backbone model has them. `names` may hold several, with spaces between. */
export class Events {
  /** Replaced and never changed, so a callback may add or remove listeners while it is called. */
  #listeners: Listener[] | undefined

  /** A listener for `all` hears every event, with the event's name first. */
  on(names: string, callback: Callback, context?: unknown): this {
    return this.#listen(names, { callback, context, once: false })
  }

  once(names: string, callback: Callback, context?: unknown): this {
    return this.#listen(names, { callback, context, once: true })
  }

  /** Removes the listeners that match all that is given. */
  off(names?: string | null, callback?: Callback | null, context?: unknown): this {
    const matches = (listener: Listener): boolean =>
      (!names || split(names).includes(listener.name)) &&
      (!callback || callback === listener.callback) &&
      (!context || context === listener.context)
    this.#listeners = this.#listeners?.filter((listener) => !matches(listener))
    return this
  }

  trigger(names: string, ...args: unknown[]): this {
    if (this.#listeners) {
      for (const name of split(names)) {
        this.#call(name, args)
        this.#call('all', [name, ...args])
      }
    }
    return this
  }

  #listen(names: string, listener: Omit<Listener, 'name'>): this {
    const added = split(names).map((name) => ({ name, ...listener }))
    this.#listeners = [...(this.#listeners ?? []), ...added]
    return this
  }

  #call(name: string, args: unknown[]): void {
    for (const listener of this.#listeners ?? []) {
      if (listener.name !== name) continue
      if (listener.once) {
        // An earlier callback may have fired the same event, and used this listener up.
        if (!this.#listeners?.includes(listener)) continue
        this.#listeners = this.#listeners.filter((other) => other !== listener)
      }
      listener.callback.apply(listener.context ?? this, args)
    }
  }
}

function split(names: string): string[] {
  return names.trim().split(/\s+/)
}
