import { readFileSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { decode } from '../../www/engine/decoding.ts'
import { REVIEW_WORDS } from '../../www/locales/index.ts'
import { limits } from '../../www/practice/code/limits.ts'
import { Sandbox, SandboxError } from '../../www/practice/code/sandbox/sandbox.ts'
import {
  failureSentence,
  lineName,
  type ReviewWords,
  statusPhrase,
  verdictSentence,
} from '../../www/practice/code/sentences.ts'
import type { Failure, Finding, Report } from '../../www/practice/code/types.ts'
import { type Command, messageOf, parseArguments, UsageError } from '../command.ts'

/** `error` says why a file could not be read or run. */
type Result = Report & { file: string; boardFile?: string | undefined; error?: string }

const WORDS = new Map(Object.entries(REVIEW_WORDS))
const LANGUAGES = [...WORDS.keys()]

const MARKS = { right: '✓', wrong: '✗', undecided: '?', unwritten: '✗', absent: '-' }

export const command: Command = {
  help: `
Usage: nqueens-viewer test FILE... [--json] [--our-board] [--lang LANG]

Runs each JavaScript file in a sandbox, and checks what it defines: solution(n),
the sprint's solvers, or its Board. Shows the smallest case that fails.
A solvers.js runs on the Board.js of its own folder, if that file is named too.

Options:
  --json        Print an array with one report for each file
  --our-board   Run all solvers on the built-in Board
  --lang LANG   ${LANGUAGES.join(' or ')} (default: en)

Exit code: 0 if all is right, 1 if something is wrong or not written yet,
2 if something is undecided or could not be run.

Example: nqueens-viewer test class/*/src/Board.js class/*/src/solvers.js`,

  async run(args) {
    const { values, positionals: files } = parseArguments(
      args,
      {
        json: { type: 'boolean' },
        'our-board': { type: 'boolean' },
        lang: { type: 'string', default: 'en' },
      },
      Number.POSITIVE_INFINITY,
    )
    const words = WORDS.get(values.lang)
    if (!words)
      throw new UsageError(
        `--lang must be ${LANGUAGES.join(' or ')}, not ${JSON.stringify(values.lang)}.`,
      )
    if (files.length === 0) throw new UsageError('Name at least one FILE to test.')

    if (!process.getBuiltinModule)
      throw new Error(`test needs Node 20.19, 22.13 or later, and this is ${process.version}.`)

    const sandbox = new Sandbox()
    const results: Result[] = []
    for (const file of files) {
      const boardFile = values['our-board'] ? undefined : boardBeside(file, files)
      const result = await testFile(sandbox, file, boardFile, words)
      results.push(result)
      if (!values.json) console.log(printable(describe(result, words)))
    }
    sandbox.close()
    if (values.json)
      console.log(
        JSON.stringify(
          results.map((one) => withMessages(one, words)),
          null,
          2,
        ),
      )

    const verdicts = results.map(({ verdict }) => verdict)
    return verdicts.includes('wrong') ? 1 : verdicts.includes('undecided') ? 2 : 0
  },
}

function boardBeside(file: string, files: string[]): string | undefined {
  const isBoard = (path: string): boolean => /(^|[\\/])board\.[cm]?js$/i.test(path)
  const folder = dirname(resolve(file))
  if (isBoard(file)) return undefined
  return files.find((other) => isBoard(other) && dirname(resolve(other)) === folder)
}

async function testFile(
  sandbox: Sandbox,
  file: string,
  boardFile: string | undefined,
  words: ReviewWords,
): Promise<Result> {
  try {
    const program = { code: readCode(file, words), board: boardFile && readCode(boardFile, words) }
    const report = await sandbox.run('check', program)
    return { file, boardFile: report.board === 'own' ? boardFile : undefined, ...report }
  } catch (error) {
    const why = error instanceof SandboxError ? words.sandbox[error.reason] : messageOf(error)
    return { file, verdict: 'undecided', error: why, findings: [] }
  }
}

function readCode(file: string, words: ReviewWords): string {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats) throw new Error(`There is no file ${file}.`)
  if (stats.isDirectory()) throw new Error(`${file} is a folder. Name the .js files in it.`)
  if (stats.size > 4 * limits.characters) throw new Error(`${words.stop['too-long']}.`)
  return decode(readFileSync(file))
}

function describe(result: Result, words: ReviewWords): string[] {
  return [
    `${result.file}: ${result.error ?? verdictSentence(result, words)}`,
    ...(result.board ? [`  ${words.ranOn[result.board]}`] : []),
    ...result.findings.flatMap((finding) => [
      `  ${MARKS[finding.status]} ${finding.name}: ${statusPhrase(finding, words)}`,
      ...(finding.failure ? explain(finding.failure, words) : []).map((line) => `      ${line}`),
    ]),
  ]
}

function explain(failure: Failure, words: ReviewWords): string[] {
  const { n, piece, picture } = failure
  const lines = [failureSentence(failure, words), hintOf(failure, words) ?? []].flat()
  if (!picture) return lines
  const rows = Array.from({ length: n }, () => Array<string>(n).fill('.'))
  for (const [row, col] of picture.pieces) rows[row][col] = piece === 'queen' ? 'Q' : 'R'
  return [...lines, `${words.picture[picture.shows]}:`, ...rows.map((row) => `  ${row.join(' ')}`)]
}

function hintOf({ mistake, at, problem }: Failure, words: ReviewWords): string | undefined {
  const where = at && problem.kind !== 'stopped' ? ` (${lineName(at, words)})` : ''
  return mistake && words.mistake[mistake] + where
}

function withMessages(result: Result, words: ReviewWords): object {
  const worded = ({ failure, ...finding }: Finding): object => ({
    ...finding,
    failure: failure && {
      ...failure,
      message: failureSentence(failure, words),
      hint: hintOf(failure, words),
    },
  })
  const message = result.error ?? verdictSentence(result, words)
  return { ...result, message, findings: result.findings.map(worded) }
}

/** A learner's error message must not be able to steer the teacher's terminal. */
function printable(lines: string[]): string {
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n')
}
