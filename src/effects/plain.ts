import type { Color, Vector3 } from 'three'
import { ParticleConfigError } from '../values/error.js'
import { isMarked } from '../values/leaf.js'
import { isRef } from '../values/live.js'
import { isPainting } from '../values/sprite.js'
import { paintingUrl } from './painting-url.js'

export type Plain = null | boolean | number | string | Plain[] | { [key: string]: Plain }

/** The keys of an object literal are the user's own words, such as a uniform's name, and never three's marks. */
const isLiteral = (value: object): boolean => [Object.prototype, null].includes(Object.getPrototypeOf(value))

/** What a value is, if only a running program can hold it. */
function liveNoun(value: unknown): string | undefined {
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || !value || Array.isArray(value) || ArrayBuffer.isView(value))
    return undefined
  if (isRef(value) && (value.current == null || liveNoun(value.current))) return 'a ref'
  if (isLiteral(value)) return undefined
  if ('getPoint' in value) return 'a live Curve'
  // three marks each of its classes, the most general first.
  for (const key in value) if (/^is(?!Color$|Vector3$)[A-Z]/.test(key)) return `a live ${key.slice(2)}`
  return undefined
}

/** A checked value as plain data of the same meaning. Throws, naming each part that plain data cannot hold. */
export function toPlain(value: unknown, at = ''): Plain {
  const live: [path: string, noun: string][] = []
  const convert = (item: unknown, path: string): Plain => {
    if (isPainting(item)) return paintingUrl(item)
    const noun = liveNoun(item)
    if (noun) return (live.push([path, noun]), null)
    if (typeof item !== 'object' || item === null) return item as Plain
    if (!isLiteral(item) && (isMarked(item, 'isColor') || isMarked(item, 'isVector3')))
      return (item as Color | Vector3).toArray()
    if (ArrayBuffer.isView(item)) return Array.from(item as Float32Array)
    if (Array.isArray(item)) return item.map((part, i) => convert(part, `${path}[${i}]`))
    const given = Object.entries(item).filter(([, part]) => part !== undefined)
    return Object.fromEntries(given.map(([key, part]) => [key, convert(part, path ? `${path}.${key}` : key)]))
  }
  const plain = convert(value, at)
  if (live.length === 0) return plain
  const [[path, noun], ...others] = live
  const rest = others.map((other) => `; nor can ${other.join(', ')}`).join('')
  throw new ParticleConfigError(path, `${noun} cannot be written to a file${rest}`)
}
