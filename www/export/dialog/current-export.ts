import type { Language } from '../../viewer/kit.ts'
import type { ExportOptions } from '../reach.ts'
import { Refusal, shareWords } from '../wording.ts'

/** Resolves to what should be said when it is done. */
export type Work = (task: ExportOptions) => Promise<string>

/** The one thing that the dialog is doing, and how the last thing went. */
export class CurrentExport {
  /** From 0 to 1, once the work has shown itself to be long. */
  progress: number | null = null
  news = ''
  problem = ''
  #running: AbortController | null = null

  constructor(private readonly changed: () => void) {}

  get busy(): boolean {
    return this.#running !== null
  }

  /** Takes the place of any work that is under way. */
  async run(language: Language, work: Work): Promise<void> {
    this.stop()
    this.#running = new AbortController()
    const { signal } = this.#running
    const onProgress = (done: number): void => {
      if (signal.aborted) return
      this.progress = done
      this.changed()
    }
    try {
      const news = await work({ language, signal, onProgress })
      if (!signal.aborted) this.stop(news)
    } catch (error) {
      if (signal.aborted) return
      this.stop()
      const { message } = error as Error
      this.problem = error instanceof Refusal ? message : shareWords(language).failed(message)
    }
  }

  stop(news = ''): void {
    this.#running?.abort()
    this.#running = this.progress = null
    this.news = news
    this.problem = ''
    this.changed()
  }
}
