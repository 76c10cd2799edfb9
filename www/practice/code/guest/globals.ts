import { Board } from '../../../sprint/board.ts'
import { type Referee, useReferee } from '../../../sprint/referee.ts'
import { console } from './logs.ts'

/** The sandbox's one way out: a question about a board, for the core. */
declare const $ask: Referee

export const scope = globalThis as unknown as Record<string, unknown>
export const module: { exports: unknown } = { exports: {} }

/** What code from a browser, from Node or from the sprint's page expects to find. */
export function installGlobals(): void {
  useReferee($ask)
  Object.assign(scope, {
    window: scope,
    self: scope,
    global: scope,
    console,
    module,
    exports: module.exports,
    require,
    Board,
    displayBoard() {},
    performance: { now: Date.now },
    structuredClone: (value: unknown) => JSON.parse(JSON.stringify(value)),
  })

  // The run that is watched must be the run that was checked.
  let seed = 1
  Math.random = () => {
    seed = (seed * 48_271) % 2_147_483_647
    return seed / 2_147_483_647
  }
}

function require(name: string): unknown {
  if (name === 'underscore') return scope._
  if (name === 'backbone') return scope.Backbone
  // It may be imported by name or as the default.
  if (/\bBoard(\.js)?$/i.test(name))
    return Object.assign(scope.Board as object, { Board: scope.Board })
  throw new Error(`require('${name}') is not available here`)
}
