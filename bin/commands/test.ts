import type { Command } from '../command.ts'

export const command: Command = { help: 'Usage: nqueens-viewer test', run() {} }
