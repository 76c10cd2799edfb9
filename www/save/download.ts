/** Some browsers read the file only after asking where to save it. */
const KEEP_FILE_MS = 60_000

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS)
}

/** A frame may forbid downloads, and a browser does not tell the page that it has. */
export function isFramed(): boolean {
  return self !== top
}

/** Whether this is a sandboxed frame, which forbids downloads unless its host has allowed them. */
export function downloadsAreRefused(): boolean {
  const sandbox = frameElement?.getAttribute('sandbox')
  if (typeof sandbox === 'string') return !sandbox.includes('allow-downloads')
  // A host of another origin cannot be asked.
  return isFramed() && origin === 'null'
}
