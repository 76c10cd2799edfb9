// The page: one <n-queens>, a header, and the URL.
import { render } from 'lit'
import {
  type Language,
  languageOf,
  type NQueensElement,
  themeStyles,
  widgetStyles,
} from '../viewer/kit.ts'
import { load } from './add-ons.ts'
import { followAddress } from './address.ts'
import { header, PAGE_WORDS } from './header.ts'

const viewer = document.createElement('n-queens')
const top = document.querySelector('header') as HTMLElement
let missing: string | null = null
let practice: 'unasked' | 'loading' | 'settled' = 'unasked'

function language(): Language {
  return viewer.lang ? languageOf(viewer.lang) : languageOf(...navigator.languages)
}

/** Whether an add-on's script has run. If it cannot be loaded, the header says so. */
async function need(file: string): Promise<boolean> {
  missing = await load(file).then(
    () => null,
    () => file,
  )
  return missing === null
}

async function share(): Promise<void> {
  if (await need('export.js')) {
    const dialog =
      document.querySelector('n-queens-share') ??
      document.body.appendChild(document.createElement('n-queens-share'))
    ;(dialog as HTMLElement & { open(viewer: NQueensElement): void }).open(viewer)
  }
  draw()
}

function draw(): void {
  const { description } = viewer
  if (description.mode !== 'explore' && practice === 'unasked') {
    practice = 'loading'
    void need('practice.js').then(() => {
      practice = 'settled'
      draw()
    })
  }
  // Until then the viewer would ask for the script that is on its way.
  viewer.toggleAttribute('hidden', practice === 'loading' && description.mode !== 'explore')
  document.documentElement.lang = language()
  document.title = PAGE_WORDS[language()].title
  document.body.className = `themed ${description.theme}`
  render(
    header({
      description,
      language: language(),
      missing,
      onMode: (mode) => Object.assign(viewer, { mode }),
      onLanguage: (lang) => Object.assign(viewer, { lang }),
      onShare: share,
    }),
    top,
  )
}

const sheets = [themeStyles, widgetStyles].flatMap((styles) => styles.styleSheet ?? [])
document.adoptedStyleSheets = sheets
document.documentElement.lang = languageOf(...navigator.languages)
try {
  followAddress(viewer, draw)
} catch (error) {
  // The viewer says in its own place what this browser lacks.
  if ((error as Error).name !== 'UnsupportedError') throw error
}
document.querySelector('main')?.append(viewer)
