import { fileURLToPath } from 'node:url'
import { type Command, distFolder, parseArguments, UsageError, wholeNumber } from '../command.ts'
import { type Site, serveFolder } from '../server.ts'

const DEFAULT_PORT = 8092
const HIGHEST_PORT = 65_535

export const command: Command = {
  help: `
Usage: nqueens-viewer [serve] [--port PORT]

Serves the page to this computer alone, and prints its address.

Options:
  --port PORT  The port to listen on; 0 means any free one
               (default: ${DEFAULT_PORT}, or a free one if that is taken)`,

  async run(args) {
    const { port } = parseArguments(args, { port: { type: 'string' } }).values
    const site = await (port === undefined
      ? listen(DEFAULT_PORT).catch(() => listen(0))
      : listen(wholeNumber('--port', port)))
    console.log(`N-Queens Viewer is at ${site.url} (Ctrl+C stops it)`)
  },
}

async function listen(port: number): Promise<Site> {
  if (port > HIGHEST_PORT) {
    throw new UsageError(`--port must be from 0 to ${HIGHEST_PORT}, not ${port}.`)
  }
  return serveFolder(fileURLToPath(distFolder), port).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error
    throw new Error(`Port ${port} is in use. Choose another, or leave out --port.`)
  })
}
