/** Makes a function that prints each distinct warning once. */
export function createWarner(): (message: string) => void {
  const said = new Set<string>()
  return (message) => {
    if (said.has(message)) return
    said.add(message)
    console.warn(`r3f-particle-kit: ${message}`)
  }
}
