import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, extname, join, resolve } from 'node:path'
import { decode } from '../../www/engine/decoding.ts'
import { type Language, languageOf, REVIEW_WORDS, WATCH_WORDS } from '../../www/locales/index.ts'
import { EXTENSIONS, kindOf, LANGUAGE_NAMES } from '../../www/practice/code/languages.ts'
import { limits } from '../../www/practice/code/limits.ts'
import { paceSentences, partingSentence } from '../../www/practice/code/recording/sentences.ts'
import { Sandbox, SandboxError } from '../../www/practice/code/sandbox/sandbox.ts'
import {
  failureSentence,
  findingName,
  lineName,
  type ReviewWords,
  remarks,
  statusPhrase,
  verdictSentence,
} from '../../www/practice/code/sentences.ts'
import type { Failure, Finding, Program, Report } from '../../www/practice/code/types.ts'
import { type Command, messageOf, parseArguments, UsageError, wholeNumber } from '../command.ts'
import { commandRuntime, localRuntime } from '../local/index.ts'

/** `error` says why a file could not be read or run. */
type Result = Report & { file: string; boardFile?: string | undefined; error?: string }

const WORDS = new Map(Object.entries(REVIEW_WORDS))
const LANGUAGES = [...WORDS.keys()]

const MARKS = { right: '✓', wrong: '✗', undecided: '?', unwritten: '✗', absent: '-' }

export const command: Command = {
  help: `
Usage: nqueens-viewer test FILE... [OPTIONS]
       nqueens-viewer test --run COMMAND [OPTIONS]

Works out how each program is called, checks it, and shows the smallest case
that fails. JavaScript and TypeScript run in a sandbox.
A solvers.js runs on the Board.js of its own folder, if that file is named too.

Options:
  --local         Run .py, .c, .cpp and .java files with this computer's own
                  tools. They are NOT sandboxed: use it for code that you trust
  --run COMMAND   Check any other program, also NOT sandboxed: n goes to its
                  standard input, and its output is judged
  --up-to N       Check sizes up to N (default: ${limits.largestSolver}, at most ${limits.largestAsked})
  --json          Print an array with one report for each file
  --our-board     Run all solvers on the built-in Board
  --lang LANG     ${LANGUAGES.join(' or ')} (default: en)

Exit code: 0 if all is right, 1 if something is wrong or not written yet,
2 if something is undecided or could not be run.

Example: nqueens-viewer test "class/*/src/Board.js" "class/*/src/solvers.js"`,

  async run(args) {
    const { values, positionals } = parseArguments(
      args,
      {
        local: { type: 'boolean' },
        run: { type: 'string' },
        'up-to': { type: 'string', default: String(limits.largestSolver) },
        json: { type: 'boolean' },
        'our-board': { type: 'boolean' },
        lang: { type: 'string', default: 'en' },
      },
      Number.POSITIVE_INFINITY,
    )
    const [words, language] = [WORDS.get(values.lang), languageOf(values.lang)]
    if (!words)
      throw new UsageError(
        `--lang must be ${LANGUAGES.join(' or ')}, not ${JSON.stringify(values.lang)}.`,
      )
    const upTo = wholeNumber('--up-to', values['up-to'])
    if (upTo < 1 || upTo > limits.largestAsked)
      throw new UsageError(`--up-to must be from 1 to ${limits.largestAsked}, not ${upTo}.`)
    if (values.run !== undefined && (positionals.length > 0 || !values.run.trim()))
      throw new UsageError('--run takes one COMMAND, in quotes, and no FILE.')
    const files = values.run ? [values.run] : positionals.flatMap(expand)
    if (files.length === 0) throw new UsageError('Name at least one FILE to test.')
    if (!process.getBuiltinModule)
      throw new Error(`test needs Node 20.19, 22.13 or later, and this is ${process.version}.`)

    const results: Result[] = []
    const sandbox = new Sandbox(({ code, language }) => {
      const file = files[results.length]
      const isLocal =
        language === 'python' || language === 'c' || language === 'cpp' || language === 'java'
      return isLocal ? localRuntime(code, language, file) : commandRuntime(file)
    })
    for (const file of files) {
      const boardFile = values['our-board'] ? undefined : boardBeside(file, files)
      try {
        const program: Program = values.run
          ? { code: '', language: 'other' }
          : readProgram(file, boardFile, values.local, words)
        const report = await sandbox.run('check', { program, upTo })
        results.push({ file, boardFile: report.board === 'own' ? boardFile : undefined, ...report })
      } catch (error) {
        const why = error instanceof SandboxError ? words.sandbox[error.reason] : messageOf(error)
        results.push({ file, verdict: 'undecided', error: why, findings: [] })
      }
      if (!values.json) console.log(printable(describe(results[results.length - 1], language)))
    }
    sandbox.close()
    const worded = results.map((one) => withMessages(one, language))
    if (values.json) console.log(JSON.stringify(worded, null, 2))

    const verdicts = results.map(({ verdict }) => verdict)
    return verdicts.includes('wrong') ? 1 : verdicts.includes('undecided') ? 2 : 0
  },
}

/** The files that a pattern with `*` stands for, since Windows' shells leave that to the program. */
function expand(pattern: string): string[] {
  if (!pattern.includes('*') || existsSync(pattern)) return [pattern]
  const parts = basename(pattern)
    .split('*')
    .map((part) => part.replace(/\W/g, '\\$&'))
  const name = new RegExp(`^(?!\\.)${parts.join('.*')}$`)
  const matches = expand(dirname(pattern))
    .filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((folder) =>
      readdirSync(folder)
        .sort()
        .filter((one) => name.test(one))
        .map((one) => join(folder, one)),
    )
  return matches.length > 0 ? matches : [pattern]
}

function boardBeside(file: string, files: string[]): string | undefined {
  const isBoard = (path: string): boolean => /(^|[\\/])board\.[cm]?js$/i.test(path)
  const folder = dirname(resolve(file))
  if (isBoard(file)) return undefined
  return files.find((other) => isBoard(other) && dirname(resolve(other)) === folder)
}

function readProgram(
  file: string,
  boardFile: string | undefined,
  local: boolean | undefined,
  words: ReviewWords,
): Program {
  const code = readCode(file, words)
  const extension = extname(file).slice(1).toLowerCase()
  const names = Object.keys(EXTENSIONS) as (keyof typeof EXTENSIONS)[]
  const language = names.find((name) => EXTENSIONS[name].includes(extension)) ?? kindOf(code)
  if (language === 'output') throw new Error(words.notAProgram(file))
  if (language === 'javascript' || language === 'typescript')
    return { code, language, board: boardFile && readCode(boardFile, words) }
  if (!local) throw new Error(words.runsElsewhere(LANGUAGE_NAMES[language], file))
  return { code, language }
}

function readCode(file: string, words: ReviewWords): string {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats) throw new Error(`There is no file ${file}.`)
  if (stats.isDirectory()) throw new Error(`${file} is a folder. Name the files in it.`)
  if (stats.size > 4 * limits.characters) throw new Error(`${words.stop['too-long']}.`)
  return decode(readFileSync(file))
}

function describe(result: Result, language: Language): string[] {
  const words = REVIEW_WORDS[language]
  return [
    `${result.file}: ${result.error ?? verdictSentence(result, words)}`,
    ...(result.board ? [`  ${words.ranOn[result.board]}`] : []),
    ...result.findings.flatMap((finding) => [
      `  ${MARKS[finding.status]} ${findingName(finding, words)}: ${statusPhrase(finding, words)}`,
      ...notesOn(finding, language).map((line) => `      ${line}`),
      ...(finding.failure ? explain(finding.failure, language) : []).map((line) => `      ${line}`),
    ]),
  ]
}

function explain(failure: Failure, language: Language): string[] {
  const words = REVIEW_WORDS[language]
  const { n, piece, picture } = failure
  const lines = [failureSentence(failure, words), hintOf(failure, language) ?? []].flat()
  if (!picture) return lines
  const rows = Array.from({ length: n }, () => Array<string>(n).fill('.'))
  for (const [row, col] of picture.pieces) rows[row][col] = piece === 'queen' ? 'Q' : 'R'
  if (picture.square) rows[picture.square[0]][picture.square[1]] = '?'
  return [...lines, `${words.picture[picture.shows]}:`, ...rows.map((row) => `  ${row.join(' ')}`)]
}

function hintOf(
  { mistake, parting, piece, at, problem }: Failure,
  language: Language,
): string | undefined {
  const words = REVIEW_WORDS[language]
  const where = at && problem.kind !== 'stopped' ? ` (${lineName(at, words)})` : ''
  const hints = [
    parting && partingSentence(parting, piece, language),
    mistake && words.mistake[mistake],
  ]
  return (parting || mistake) && hints.filter(Boolean).join(' ') + where
}

function notesOn(finding: Finding, language: Language): string[] {
  const notes = remarks(finding, REVIEW_WORDS[language])
  const { pace } = finding
  if (!pace) return notes
  const { title, see } = WATCH_WORDS[language].pace
  const link = `${see[pace.cure]}: nqueens-viewer serve, #n=${pace.n}&strategy=${pace.cure}`
  return [...notes, title, ...paceSentences(pace, language), link]
}

function withMessages(result: Result, language: Language): object {
  const words = REVIEW_WORDS[language]
  const worded = ({ failure, ...finding }: Finding): object => ({
    ...finding,
    notes: notesOn(finding, language),
    failure: failure && {
      ...failure,
      message: failureSentence(failure, words),
      hint: hintOf(failure, language),
    },
  })
  const message = result.error ?? verdictSentence(result, words)
  return { ...result, message, findings: result.findings.map(worded) }
}

/** A learner's error message must not be able to steer the teacher's terminal. */
function printable(lines: string[]): string {
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n')
}
