import { DEFAULTS, type Description, KEYS, type Key } from '../description/description.ts'
import { differences, sameSearch, textOf } from '../description/fields.ts'
import { type Problem, revise, type Texts } from '../description/revise.ts'

/**
 * Keeps an element's attributes and its description in step.
 *
 * Attributes are read together rather than as each is set, so their order does not matter. A wrong
 * one is left as its author wrote it and tried again with the next, which may make it right.
 */
export class Attributes {
  problems: Problem[] = []
  #unread: Texts = {}
  /** The description that the attributes last agreed with. */
  #agreed: Description = DEFAULTS
  #writing = false

  constructor(private readonly element: Element) {}

  /** False for the echo of `write`. */
  note(key: Key, text: string | null): boolean {
    if (!this.#writing) this.#unread[key] = text
    return !this.#writing
  }

  /** `current` with the attributes set since the last call; null if there are none. */
  read(current: Description): Description | null {
    const unread = this.#unread
    if (Object.keys(unread).length === 0) return null
    this.#unread = {}
    const texts = {
      ...Object.fromEntries(this.problems.map(({ key, text }) => [key, text])),
      ...unread,
    }
    const { description, problems } = revise(current, texts)
    this.problems = problems
    const set = KEYS.filter((key) => key in texts).map((key) => [key, description[key]])
    this.#agreed = { ...this.#agreed, ...Object.fromEntries(set) }
    return description
  }

  /** Writes out the keys that have changed in other ways. */
  write(description: Description): void {
    this.#writing = true
    // Once the user has made the puzzle their own, a wrong value must not come back to change it.
    if (!sameSearch(this.#agreed, description)) this.problems = []
    for (const key of differences(this.#agreed, description, KEYS)) {
      const text = textOf(key, description)
      if (text === null || text === textOf(key, DEFAULTS)) this.element.removeAttribute(key)
      else this.element.setAttribute(key, text)
      this.problems = this.problems.filter((problem) => problem.key !== key)
    }
    this.#agreed = description
    this.#writing = false
  }
}

/** A property's value as an attribute's text, so that both are checked in one place. */
export function asText(key: Key, value: unknown): string | null {
  if (value === null || value === undefined) return null
  if (typeof DEFAULTS[key] === 'boolean' && typeof value === 'boolean') return value ? '' : null
  if (value === Infinity && key === 'speed') return 'max'
  return Array.isArray(value) && key !== 'inspect' ? value.join(' ') : String(value)
}
