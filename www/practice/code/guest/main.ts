// The files of this folder run inside QuickJS, before the learner's code, and nowhere else.
import * as calls from './calls.ts'
import { installGlobals } from './globals.ts'
import { takeLogs } from './logs.ts'
import { busiestLoop, loopHooks } from './loops.ts'
import { probe } from './recorder.ts'

const services = { ...calls, takeLogs, busiestLoop, startTrace: probe.start, takeTrace: probe.take }

/** What the host may ask for. Arguments and results travel as JSON. */
export type Services = typeof services

const { stringify } = JSON

installGlobals()
Object.defineProperty(globalThis, '$probe', { value: probe })
Object.defineProperty(globalThis, '$nq', {
  value: Object.freeze({
    ...loopHooks,
    serve: (name: keyof Services, args: never[]) =>
      stringify({ value: (services[name] as (...args: never[]) => unknown)(...args) }),
  }),
})
