/** A config was refused. The message gives the path, the value and what is allowed. */
export class ParticleConfigError extends Error {
  override name = 'ParticleConfigError'
  /** Where in the config, such as `forces[1].type`. */
  readonly path: string

  constructor(path: string, problem: string) {
    super(path ? `${path}: ${problem}` : problem)
    this.path = path
  }
}

/** A value as a message quotes it: short, and safe for anything at all. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value)
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null) return String(value)
  const listed = (items: string[], total: number): string =>
    items.join(', ') + (total > items.length ? ', …' : '')
  if (depth > 1) return '…'
  if (Array.isArray(value))
    return `[${listed(
      value.slice(0, 6).map((item) => show(item, depth + 1)),
      value.length,
    )}]`
  if (ArrayBuffer.isView(value)) return `a ${value.constructor.name}`
  const entries = Object.entries(value)
  return `{ ${listed(
    entries.slice(0, 4).map(([key, item]) => `${key}: ${show(item, depth + 1)}`),
    entries.length,
  )} }`
}

const letters = (word: string): string => [...word].sort().join('')

function editDistance(from: string, to: string): number {
  const row = Array.from({ length: to.length + 1 }, (_, j) => j)
  for (const letter of from) {
    let diagonal = row[0]++
    for (let j = 1; j <= to.length; j++) {
      const replaced = diagonal + (letter === to[j - 1] ? 0 : 1)
      diagonal = row[j]
      row[j] = Math.min(replaced, row[j] + 1, row[j - 1] + 1)
    }
  }
  return row[to.length]
}

/** `is not a force; did you mean "gravity"?`, or the whole list when nothing is close. */
export function notOneOf(value: unknown, noun: string, names: readonly string[]): string {
  const typed = typeof value === 'string' ? value.slice(0, 60).toLowerCase() : ''
  let nearest: string | undefined
  let least = typed ? Math.min(3, typed.length / 2) + 0.5 : 0
  for (const name of names) {
    const spelt = name.toLowerCase()
    // Swapped letters are one slip of the fingers, though they are two edits.
    const distance = letters(typed) === letters(spelt) ? 0.5 : editDistance(typed, spelt)
    if (distance < least) [nearest, least] = [name, distance]
  }
  return `is not ${noun}; ${nearest ? `did you mean "${nearest}"?` : `use one of ${names.join(', ')}`}`
}

/** Refuses a value. `problem` finishes the sentence that starts with it. */
export function refuse(path: string, value: unknown, problem: string): never {
  throw new ParticleConfigError(path, `${show(value)} ${problem}`)
}
