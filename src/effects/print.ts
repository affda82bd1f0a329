import type { Plain } from './plain.js'

/** How a language spells the parts of a value. */
export interface Spelling {
  key(key: string): string
  scalar(value: null | boolean | number | string): string
}

const WIDTH = 80

/** Items between brackets: on one line if they fit, and otherwise one a line. */
export function bracket(opening: string, items: readonly string[], closing: string): string {
  const gap = opening === '{' && items.length > 0 ? ' ' : ''
  const line = opening + gap + items.join(', ') + gap + closing
  if (line.length <= WIDTH && !line.includes('\n')) return line
  return `${opening}\n  ${items.join(',\n').replaceAll('\n', '\n  ')}\n${closing}`
}

export function print(value: Plain, spelling: Spelling): string {
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : spelling.scalar(value)
  if (!Array.isArray(value)) {
    const pairs = Object.entries(value).map(([key, item]) => `${spelling.key(key)}: ${print(item, spelling)}`)
    return bracket('{', pairs, '}')
  }
  const items = value.map((item) => print(item, spelling))
  // A line for each of 100,000 heights would triple the file.
  return value.every((item) => typeof item === 'number') ? `[${items.join(', ')}]` : bracket('[', items, ']')
}
