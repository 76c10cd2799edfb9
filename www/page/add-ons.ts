const loading = new Map<string, Promise<void>>()

/** Runs one of the page's scripts, once. It is added by tag, because `import()` fails on file://. */
export function load(file: string): Promise<void> {
  const loaded =
    loading.get(file) ??
    new Promise<void>((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: file })
      script.onload = () => resolve()
      script.onerror = () => {
        loading.delete(file)
        reject(new Error(`Could not load ${file}`))
      }
      document.head.append(script)
    })
  loading.set(file, loaded)
  return loaded
}
