import { vi } from 'vitest'

/** Silences warnings. Returns what gives the kit's own since it was last called. */
export function watchWarnings() {
  const spy = vi.spyOn(console, 'warn').mockImplementation(() => {})
  return () =>
    spy.mock.calls
      .splice(0)
      .map(([text]) => String(text))
      .filter((text) => text.startsWith('r3f-particle-kit'))
}
