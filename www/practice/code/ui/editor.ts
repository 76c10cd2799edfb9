import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands'
import { javascriptLanguage } from '@codemirror/lang-javascript'
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language'
import { Compartment, EditorState, StateEffect, StateField, Transaction } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import type { Tab } from './saved-work.ts'

export interface Shown {
  task: Tab
  text: string
  label: string
  /** The line to light, counted from 1, and whether it is at fault. */
  lit: { line: number; fault: boolean } | undefined
}

export interface EditorListener {
  typed(text: string): void
  /** Ctrl+Enter. */
  submitted(): void
}

const light = StateEffect.define<DecorationSet>()
const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lit, { effects, changes }) =>
    effects.find((one) => one.is(light))?.value ?? lit.map(changes),
  provide: (field) => EditorView.decorations.from(field),
})
const labelling = new Compartment()

/** One CodeMirror, which keeps a history and a cursor for each task. Tab is left to leave it by. */
export class Editor {
  readonly #listener: EditorListener
  readonly #states = new Map<Tab, EditorState>()
  #view: EditorView | undefined
  #wanted: Shown | undefined
  #shown: Shown | undefined

  constructor(listener: EditorListener) {
    this.#listener = listener
  }

  /** For Lit's `ref`, which calls it before the parent is in the shadow root that it must style. */
  readonly mount = (parent?: Element): void => {
    queueMicrotask(() => {
      if (!parent?.isConnected) return
      this.#view ??= new EditorView({ root: parent.getRootNode() as ShadowRoot })
      if (this.#view.dom.parentNode !== parent) parent.append(this.#view.dom)
      if (this.#wanted) this.show(this.#wanted)
    })
  }

  show(wanted: Shown): void {
    this.#wanted = wanted
    const view = this.#view
    if (!view) return
    const { task, text, label, lit } = wanted
    let before = this.#shown
    this.#shown = wanted
    if (before?.task !== task) {
      if (before) this.#states.set(before.task, view.state)
      view.setState(this.#states.get(task) ?? this.#newState(wanted))
      view.scrollDOM.scrollTop = 0
      before = undefined
    }
    if (before?.text !== text && view.state.doc.toString() !== text) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: [Transaction.remote.of(true), isolateHistory.of('full')],
      })
    }
    if (before?.label !== label) {
      const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' })
      view.dispatch({ effects: labelling.reconfigure(attributes) })
    }
    if (!before || before.lit?.line !== lit?.line || before.lit?.fault !== lit?.fault)
      this.#light(view, lit)
  }

  /** Puts the cursor on a line, ready to type. */
  goTo(line: number): void {
    const view = this.#view
    if (!view) return
    const { to } = view.state.doc.line(Math.min(line, view.state.doc.lines))
    view.dispatch({ selection: { anchor: to }, scrollIntoView: true })
    view.focus()
  }

  close(): void {
    this.#view?.destroy()
  }

  #light(view: EditorView, lit: Shown['lit']): void {
    const { doc } = view.state
    const from = lit && lit.line <= doc.lines ? doc.line(lit.line).from : undefined
    const mark = Decoration.line({ class: lit?.fault ? 'lit fault' : 'lit' })
    view.dispatch({
      effects: light.of(from === undefined ? Decoration.none : Decoration.set(mark.range(from))),
    })
    if (from === undefined) return
    // CodeMirror's own scrolling would move the page too, and take the board out of sight.
    const { top, bottom } = view.lineBlockAt(from)
    const { scrollDOM: box } = view
    if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight - 16) {
      box.scrollTop = top - box.clientHeight / 3
    }
  }

  #newState({ task, text }: Shown): EditorState {
    const submit = (): boolean => {
      this.#listener.submitted()
      return true
    }
    const javascript = [
      javascriptLanguage,
      syntaxHighlighting(classHighlighter),
      indentOnInput(),
      bracketMatching(),
    ]
    return EditorState.create({
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        litLine,
        labelling.of([]),
        task === 'printout' ? [] : javascript,
        keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const ours = transactions.some((one) => one.annotation(Transaction.remote))
          if (docChanged && !ours) this.#listener.typed(state.doc.toString())
        }),
      ],
    })
  }
}
