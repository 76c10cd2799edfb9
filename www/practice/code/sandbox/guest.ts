import backbone from 'backbone/backbone-min.js?text'
import underscore from 'underscore/underscore-umd-min.js?text'
import type { Services } from '../guest/main.ts'
import guestScript from '../guest/main.ts?script'
import { type Allowance, AMPLE, BRIEF } from '../limits.ts'
import type { Program } from '../types.ts'
import { Machine } from './machine.ts'
import { toScript } from './source.ts'

/** Throws `Stopped` if either file is not JavaScript. */
export function toScripts({ code, board }: Program): Program {
  return { code: toScript(code, 'code'), board: board && toScript(board, 'board') }
}

/** A fresh sandbox, for one program. Its methods throw `Stopped` when the learner's code does. */
export class Guest {
  readonly #machine: Machine

  private constructor(machine: Machine) {
    this.#machine = machine
  }

  /** Starts a sandbox with what these scripts need, and runs nothing of them yet. */
  static async prepare({ code, board = '' }: Program): Promise<Guest> {
    const machine = await Machine.start()
    // Before the guest defines `module`, so that the libraries make themselves global.
    if (/\b(_|Backbone|underscore)\b/.test(code + board)) machine.run(underscore, 'library', BRIEF)
    if (/\bBackbone\b/.test(code + board))
      machine.run(`var self = this;${backbone}`, 'library', BRIEF)
    machine.run(guestScript, 'library', BRIEF)
    return new Guest(machine)
  }

  static async open(scripts: Program): Promise<Guest> {
    const guest = await Guest.prepare(scripts)
    guest.load(scripts)
    return guest
  }

  load({ code, board }: Program, allowance: Allowance = AMPLE): void {
    if (board) {
      // Two modules may each declare `const _ = require(…)`, which two scripts may not.
      const isModule = /\brequire\(|\bmodule\.exports\b/.test(board)
      const script = isModule ? `{${board}\n;globalThis.Board = Board}` : board
      this.#machine.run(script, 'board', allowance)
      this.call('adoptBoard', [])
    }
    this.#machine.run(code, 'code', allowance)
  }

  call<Name extends keyof Services>(
    name: Name,
    args: Parameters<Services[Name]>,
    allowance: Allowance = BRIEF,
  ): ReturnType<Services[Name]> {
    const request = `$nq.serve("${name}", ${JSON.stringify(args)})`
    return JSON.parse(this.#machine.run(request, 'library', allowance)).value
  }
}
