import { show } from '../../values/error.js'

const INTEGER = /^([+\-−]?)(0x[0-9a-f]+|\d+)/i

/**
 * Reads a comma-separated list as the game does: an empty or missing element keeps its default, and so does every
 * element after one with junk in it. The game drops such input silently; here it is reported.
 */
export function readIntegers(
  value: string,
  defaults: readonly number[],
  warnOfValue: (problem: string) => void,
): number[] {
  const numbers = [...defaults]
  const parts = value.split(',').map((part) => part.trim())
  let exact = !parts.slice(numbers.length).some(Boolean)
  for (const [index, part] of parts.slice(0, numbers.length).entries()) {
    if (!part) continue
    const match = INTEGER.exec(part)
    if (match) {
      const written = Number(match[2]) * (match[1] && match[1] !== '+' ? -1 : 1)
      numbers[index] = Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, written)) | 0
      exact &&= numbers[index] === written
    }
    if (match?.[0] === part) continue
    exact = false
    break
  }
  const expected = numbers.length > 1 ? `a list of up to ${numbers.length} integers` : 'a 32-bit integer'
  if (!exact) warnOfValue(`${show(value)} is not ${expected} and is read as ${numbers.join(',')}`)
  return numbers
}
