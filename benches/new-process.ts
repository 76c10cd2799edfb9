import { execFileSync } from 'node:child_process'

/**
 * Runs a module in a Node of its own, where nothing is warm and `gc()` collects garbage, and gives
 * the JSON that it prints.
 */
export function inNewProcess<T>(source: string, cwd = '.'): T {
  const args = ['--expose-gc', '--input-type=module', '--eval', source]
  return JSON.parse(execFileSync(process.execPath, args, { cwd, encoding: 'utf8' }))
}
