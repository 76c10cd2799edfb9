/** A worker of a browser or of Node, reduced to what both can do. */
export interface Thread {
  send(message: unknown): void
  stop(): void
}

export interface ThreadListener {
  message(message: unknown): void
  /** The worker was refused, threw or exited. */
  died(cause: unknown): void
}

/** `import` would make a bundler look for the module, and `require` is not there in ESM. */
function nodeThreads(): typeof import('node:worker_threads') | undefined {
  return globalThis.process?.getBuiltinModule?.('node:worker_threads')
}

/** Runs a classic script in a new worker. Throws where there are no workers. */
export function spawn(source: string, listener: ThreadListener): Thread {
  const node = typeof Worker === 'undefined' ? nodeThreads() : undefined
  if (node) {
    // The parent's flags, such as --input-type, are not meant for this script.
    const worker = new node.Worker(source, { eval: true, execArgv: [] })
    worker.on('message', listener.message).on('error', listener.died).on('exit', listener.died)
    return { send: (message) => worker.postMessage(message), stop: () => void worker.terminate() }
  }
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))
  const worker = new Worker(url)
  worker.onmessage = (event) => listener.message(event.data)
  worker.onerror = (event) => {
    event.preventDefault()
    listener.died(event.message)
  }
  return {
    send: (message) => worker.postMessage(message),
    stop: () => {
      worker.terminate()
      URL.revokeObjectURL(url)
    },
  }
}

/** Inside a worker: listens to whoever spawned it, and returns the way to answer. */
export function connect<Received>(listen: (message: Received) => void): (reply: unknown) => void {
  const port = nodeThreads()?.parentPort
  if (port) {
    port.on('message', listen)
    return (reply) => port.postMessage(reply)
  }
  globalThis.onmessage = (event) => listen(event.data)
  return (reply) => postMessage(reply)
}
