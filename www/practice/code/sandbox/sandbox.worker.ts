import { connect } from '../../../engine/tasks/thread.ts'
import { initSync } from '../../generated/bindings.js'
import { check } from '../review/check.ts'
import { methodAnswers } from '../review/method-answers.ts'
import { watch } from '../review/watch.ts'
import type { Report } from '../types.ts'

const jobs = { check, watch, methodAnswers }

export type Jobs = typeof jobs
export type Request = { wasm: Uint8Array } | { job: keyof Jobs; input: never }
export type Reply =
  { started: true } | { progress: Report } | { result: unknown } | { error: string }

const reply: (reply: Reply) => void = connect(async (request: Request) => {
  try {
    if ('wasm' in request) {
      initSync({ module: request.wasm })
      return reply({ started: true })
    }
    reply({ result: await jobs[request.job](request.input, (progress) => reply({ progress })) })
  } catch (error) {
    reply({ error: String(error) })
  }
})
