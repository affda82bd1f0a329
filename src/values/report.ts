const MOST_REMEMBERED = 100

/** Makes a function that tells each distinct error once, to the handler of the moment or else the console. */
export function createReporter(
  handler: () => ((error: Error) => void) | undefined,
): (error: unknown) => void {
  const reported = new Set<string>()
  return (error) => {
    const failure = error instanceof Error ? error : new Error(String(error))
    if (reported.has(failure.message)) return
    if (reported.size === MOST_REMEMBERED) reported.clear()
    reported.add(failure.message)
    try {
      ;(handler() ?? console.error)(failure)
    } catch (thrown) {
      console.error(thrown)
    }
  }
}
