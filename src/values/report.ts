const MAX_REMEMBERED = 100

/** Makes a function that tells each distinct error once, to a component's `onError` of the moment or else the console. */
export function createReporter(
  props: () => { name?: string; onError?: (error: Error) => void },
): (error: unknown) => void {
  const reported = new Set<string>()
  return (error) => {
    const failure = error instanceof Error ? error : new Error(String(error))
    if (reported.has(failure.message)) return
    if (reported.size === MAX_REMEMBERED) reported.clear()
    reported.add(failure.message)
    try {
      const { name, onError } = props()
      if (onError) onError(failure)
      else if (name) console.error(failure, `(in the component named "${name}")`)
      else console.error(failure)
    } catch (thrown) {
      console.error(thrown)
    }
  }
}
