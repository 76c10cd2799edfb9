import type { Square } from '../../../engine/types.ts'
import { rightAnswers } from '../../generated/bindings.js'
import { lineMethods } from '../methods.ts'
import { blameLoop } from '../recording/endless-loop.ts'
import { Session } from '../sandbox/session.ts'
import { stopOf } from '../sandbox/stopped.ts'
import type { Opinion, Opinions } from '../types.ts'
import { argumentsFor, findMethod } from './board.ts'
import { survey } from './survey.ts'

/** Asks every method of a `Board.js` about every line of one board. One list a method. */
export async function opinions({
  code,
  n,
  pieces,
}: {
  code: string
  n: number
  pieces: Square[]
}): Promise<Opinions> {
  try {
    const found = await survey({ code })
    let { session } = found
    const methods: Opinion[][] = []
    for (const method of found.definesBoard ? lineMethods : []) {
      const { name, written } = findMethod(session, method)
      const answers: Opinion[] = []
      methods.push(answers)
      for (const right of rightAnswers(method, n, pieces)) {
        const args = argumentsFor(method, right)
        const opinion: Opinion = { ...right, call: `${name}(${args})`, agrees: false }
        answers.push(opinion)
        if (!written) continue
        const ask = (asked: Session): string => asked.call('ask', [name, n, pieces, args])
        try {
          opinion.returned = ask(session)
          opinion.agrees = opinion.returned === String(right.expected)
        } catch (error) {
          opinion.stop = await blameLoop(stopOf(error), found.scripts, ask)
          if (opinion.stop.kind === 'error') continue
          session = await Session.open(found.scripts)
          break
        }
      }
    }
    return { methods }
  } catch (error) {
    return { stop: stopOf(error), methods: [] }
  }
}
