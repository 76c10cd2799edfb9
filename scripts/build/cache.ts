import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

type Input = string | Uint8Array

const FOLDER = 'target/build-cache'

export function digest(inputs: Input[]): string {
  return inputs.reduce((hash, input) => hash.update(input), createHash('sha256')).digest('hex')
}

/** The result of slow work that follows from these inputs alone, kept for the next build. */
export function cached(inputs: Input[], work: () => string): string {
  const file = join(FOLDER, digest(inputs))
  if (!existsSync(file)) {
    mkdirSync(FOLDER, { recursive: true })
    writeFileSync(file, work())
  }
  return readFileSync(file, 'utf8')
}
