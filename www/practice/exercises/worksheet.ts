// The questions on paper, with their answer key on a page of its own.
import { css, html, nothing, render, type TemplateResult } from 'lit'
import { download } from '../../save/download.ts'
import {
  drawBoard,
  FONT,
  LIGHT,
  onScreen,
  phrased,
  range,
  type Scene,
  svgOf,
} from '../../viewer/kit.ts'
import type { Attempt } from './attempt.ts'
import type { PaperQuestion, View } from './exercise.ts'
import { setupLine } from './summary.ts'

const paperStyles = css`
  @page { margin: 12mm; }
  body { max-width: 186mm; margin: 0 auto; color: black; background: white; font-size: 10pt; line-height: 1.35; word-break: keep-all; overflow-wrap: break-word; }
  h1 { margin: 0; font-size: 16pt; }
  p { margin: 0 0 2mm; }
  header { margin-bottom: 4mm; padding-bottom: 1mm; border-bottom: 0.3mm solid; }
  ol { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 2mm 5mm; margin: 0; padding: 0; list-style: none; }
  li { display: grid; grid-template-columns: 39mm minmax(0, 1fr); align-items: start; gap: 2mm; font-size: 9pt; break-inside: avoid; }
  li > div { padding-top: 1.5mm; }
  li p { margin-bottom: 1mm; }
  li p > span { white-space: nowrap; }
  li > svg { display: block; width: 100%; overflow: visible; }
  /* The numbers of the rows and columns, which would shrink to 3 points with the board. */
  .small li > svg > g > text { fill: black; font-size: 21px; }
  .blanks { display: flex; gap: 8mm; margin: 3mm 0; }
  .blank { display: flex; flex: 1; gap: 2mm; }
  .blank::after { content: ''; flex: 1; border-bottom: 0.2mm solid; }
  li .blank { margin-top: 3mm; }
  .choices { display: grid; grid-template-columns: auto auto; }
  .choices span::before { content: ''; display: inline-block; width: 2.2mm; height: 2.2mm; margin-right: 1.2mm; border: 0.2mm solid; }
  .roomy li { display: flex; flex-direction: column-reverse; justify-content: start; gap: 0; }
  .roomy li > svg { max-width: 80mm; }
  .huge ol { grid-template-columns: minmax(0, 1fr); }
  .huge li > svg { max-width: 180mm; }
  .key { break-before: page; }
  @media screen {
    body { padding: 8mm 4mm; }
    .key { margin-top: 40mm; }
  }
  @media screen and (max-width: 640px) {
    ol { grid-template-columns: minmax(0, 1fr); }
  }
`

/** Past these sizes a board needs half the width of the paper, and then more. */
const ROOMY_ABOVE = 8
const HUGE_ABOVE = 16

function picture(scene: Scene, { words }: View): unknown {
  const name = { role: 'img', 'aria-label': words.board.board(scene.n) }
  return onScreen(svgOf(drawBoard(scene, LIGHT), name))
}

function sheet({ setup, exercise }: Attempt, view: View): TemplateResult {
  const { title, worksheet: say } = view.say
  const questions = range(setup.questions).map((at) => exercise.question(at).onPaper(view))
  const asked = ({ scene, text, choices, blank }: PaperQuestion, at: number): TemplateResult =>
    html`<li>${picture(scene, view)}<div>
      <p><b>${at + 1}.</b> ${phrased(text)}</p>
      ${choices ? html`<p class="choices">${choices.map((choice) => html`<span>${choice}</span>`)}</p>` : nothing}
      ${blank ? html`<p class="blank">${blank}</p>` : nothing}
    </div></li>`
  const answered = ({ key }: PaperQuestion, at: number): TemplateResult =>
    html`<li>${picture(key.scene, view)}<div>
      <p><b>${at + 1}. <span class="answer">${key.answer}</span></b></p>
      <p>${phrased(key.reason)}</p>
    </div></li>`
  const room = setup.n > HUGE_ABOVE ? 'roomy huge' : setup.n > ROOMY_ABOVE ? 'roomy' : 'small'
  return html`<main>
    <section class="questions ${room}">
      <header>
        <h1>${title[setup.mode]}</h1>
        <p>${setupLine(setup, view)}</p>
        <p class="blanks"><span class="blank">${say.name}</span><span class="blank">${say.date}</span></p>
        <p><b>${exercise.task?.(view)}</b> ${exercise.rules(view)}</p>
      </header>
      <ol>${questions.map(asked)}</ol>
    </section>
    <section class="key ${room === 'small' ? room : ''}">
      <header>
        <h1>${say.key}: ${title[setup.mode]}</h1>
        <p>${setupLine(setup, view)}</p>
      </header>
      <ol>${questions.map(answered)}</ol>
    </section>
  </main>`
}

const styleText = (): string => `${paperStyles.cssText}body{font-family:${FONT}}`

function content(attempt: Attempt, view: View): HTMLElement {
  const holder = document.createElement('div')
  render(sheet(attempt, view), holder)
  return holder
}

/** One HTML file that needs nothing else. */
export function downloadWorksheet(attempt: Attempt, view: View): void {
  const { mode, n, seed } = attempt.setup
  const body = content(attempt, view).innerHTML.replace(/<!--.*?-->/g, '')
  const file = `<!doctype html>
<html lang="${view.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${view.say.title[mode]}</title>
<style>${styleText()}</style>
${body}
</html>
`
  download(new Blob([file], { type: 'text/html' }), `n-queens-${mode}-n${n}-seed${seed}.html`)
}

let printFrame: HTMLIFrameElement | undefined

/** Prints from a frame of its own, so that the host page stays off the paper. False if it may not. */
export async function printWorksheet(attempt: Attempt, view: View): Promise<boolean> {
  printFrame?.remove()
  const frame = Object.assign(document.createElement('iframe'), { tabIndex: -1 })
  printFrame = frame
  // Not every browser prints a frame that has `display: none`.
  Object.assign(frame.style, {
    position: 'fixed',
    width: 0,
    height: 0,
    border: 0,
    visibility: 'hidden',
  })
  const pages = content(attempt, view)
  await new Promise((loaded) => {
    frame.onload = loaded
    document.body.append(frame)
  })
  const paper = frame.contentDocument
  if (!paper?.defaultView) return false
  // A strict Content-Security-Policy reaches into the frame, and allows only adopted sheets.
  const styles = new paper.defaultView.CSSStyleSheet()
  styles.replaceSync(styleText())
  paper.adoptedStyleSheets = [styles]
  paper.documentElement.lang = view.language
  paper.title = view.say.title[attempt.setup.mode]
  paper.body.append(pages)
  paper.defaultView.print()
  return true
}
