import type { Core } from '../core.ts'
import { countingTasks } from '../count-tasks.ts'
import { searchTasks } from '../search-tasks.ts'

/**
 * Long work, written once for a worker and for the main thread. A task yields every few
 * milliseconds; what it yields is its progress, of which a listener may see only a sample.
 * It is handed the core and must not import `core.ts`, or workers would carry a second wasm.
 */
export type Task<Input, Progress, Result> = (
  core: Core,
  input: Input,
) => Generator<Progress, Result, void>

const tasks = { ...countingTasks, ...searchTasks }

type Tasks = typeof tasks
type Parts<T> = T extends Task<infer I, infer P, infer R> ? [I, P, R] : never

export type TaskName = keyof Tasks
export type InputOf<Name extends TaskName> = Parts<Tasks[Name]>[0]
export type ProgressOf<Name extends TaskName> = Parts<Tasks[Name]>[1]
export type ResultOf<Name extends TaskName> = Parts<Tasks[Name]>[2]

export function startTask(core: Core, name: TaskName, input: unknown): Generator<unknown, unknown> {
  return (tasks[name] as Task<unknown, unknown, unknown>)(core, input)
}

/** Runs a task for about this long, and returns its latest progress or its result. */
export function runFor(
  task: Generator<unknown, unknown>,
  milliseconds: number,
): IteratorResult<unknown, unknown> {
  const deadline = performance.now() + milliseconds
  let latest = task.next()
  while (!latest.done && performance.now() < deadline) latest = task.next()
  return latest
}
