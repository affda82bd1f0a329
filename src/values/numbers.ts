import { leaf, readEach, type Leaf, type LeafInfo } from './leaf.js'

/** A fixed number, or `[min, max]` to draw from. */
export type Range = number | readonly [min: number, max: number]
/** `[x, y, z]` or a `Vector3`. */
export type Vector = readonly [x: number, y: number, z: number] | { x: number; y: number; z: number }
export type Vec2 = [number, number]
export type Vec3 = [x: number, y: number, z: number]

export type Limits = Pick<LeafInfo, 'min' | 'max' | 'integer' | 'endless' | 'oftenFixed'>

/** Unless a value says otherwise, no more than this: products of several still fit a 32-bit float. */
const LARGEST = 1e9

export function readNumber(value: unknown, limits: Limits = {}): number | undefined {
  const { min = -LARGEST, max = LARGEST, integer, endless } = limits
  if (endless && (value === null || value === Infinity)) return Infinity
  return typeof value === 'number' && value >= min && value <= max && !(integer && value % 1)
    ? value
    : undefined
}

function describe({ min = -LARGEST, max = LARGEST, integer, endless }: Limits): string {
  const write = (limit: number): string =>
    Math.abs(limit) >= LARGEST
      ? limit.toExponential()
      : limit.toLocaleString('en', { maximumFractionDigits: 9 })
  return `${integer ? 'a whole number' : 'a number'} from ${write(min)} to ${write(max)}${endless ? ', Infinity' : ''}`
}

export function number(limits: Limits = {}): Leaf<number, number> {
  return leaf(
    { kind: 'number', ...limits },
    () => `is not ${describe(limits)}`,
    (value) => readNumber(value, limits),
  )
}

/** A number that may be `Infinity`, which JSON writes as `null`. */
export function endlessNumber(limits: Limits): Leaf<number | null, number> {
  return number({ ...limits, endless: true })
}

/** A whole number from 0, or one of a few words. */
export function index<const Word extends string>(
  max: number,
  words: readonly Word[],
): Leaf<number | Word, number | Word> {
  const limits = { min: 0, max, integer: true }
  return leaf(
    { kind: 'index', ...limits, options: words },
    () => `is not ${describe(limits)}, or ${words.map((word) => `"${word}"`).join(' or ')}`,
    (value) => words.find((word) => word === value) ?? readNumber(value, limits),
  )
}

function readPair(value: unknown, limits: Limits): Vec2 | undefined {
  const ends = readEach(Array.isArray(value) ? value : [value, value], (end) => readNumber(end, limits))
  return ends?.length === 2 ? (ends as Vec2) : undefined
}

function readRange(value: unknown, limits: Limits = {}): Vec2 | undefined {
  const ends = readPair(value, limits)
  return ends && (ends[0] === ends[1] || (ends[0] < ends[1] && ends[1] < Infinity)) ? ends : undefined
}

export function range(limits: Limits = {}): Leaf<Range, Vec2> {
  const problem = (): string => `is not ${describe(limits)}, or [min, max] of those with min ≤ max`
  return leaf({ kind: 'range', ...limits }, problem, (value) => readRange(value, limits))
}

/** Two numbers in no order of size; one number stands for both. */
export function pair(limits: Limits = {}): Leaf<number | readonly [number, number], Vec2> {
  const problem = (): string => `is not ${describe(limits)}, or two of those`
  return leaf({ kind: 'pair', ...limits }, problem, (value) => readPair(value, limits))
}

function components(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value.length === 3 ? value : undefined
  const { x, y, z } = (value ?? {}) as Record<string, unknown>
  return [x, y, z]
}

export function readVector(value: unknown, limits: Limits = {}): Vec3 | undefined {
  return readEach(components(value), (component) => readNumber(component, limits)) as Vec3 | undefined
}

export function vector(limits: Limits = {}): Leaf<Vector, Vec3> {
  const problem = (): string => `is not [x, y, z] or a Vector3, each part ${describe(limits)}`
  return leaf({ kind: 'vector', ...limits }, problem, (value) => readVector(value, limits))
}

/** A factor for each axis; one number stands for all three. */
export function scaling(): Leaf<number | Vector, Vec3> {
  return leaf({ kind: 'vector', uniform: true }, 'is not a finite number, [x, y, z] or a Vector3', (value) =>
    readVector(typeof value === 'number' ? [value, value, value] : value),
  )
}

/** A vector of which only the direction counts. It keeps its length, so that it reads back as written. */
export function direction(): Leaf<Vector, Vec3> {
  return leaf(
    { kind: 'vector' },
    'is not a direction: [x, y, z] or a Vector3, finite and not all zero',
    (value) => {
      const read = readVector(value)
      return read && Math.hypot(...read) > 1e-12 ? read : undefined
    },
  )
}

export function normalized(of: Vec3): Vec3 {
  const length = Math.hypot(...of)
  return [of[0] / length, of[1] / length, of[2] / length]
}

export function rangeVector(
  limits: Limits = {},
): Leaf<Vector | readonly [Range, Range, Range], [Vec2, Vec2, Vec2]> {
  return leaf(
    { kind: 'rangeVector', ...limits },
    () =>
      `is not [x, y, z], each ${limits.min === undefined ? 'a finite number' : describe(limits)} or [min, max] with min ≤ max`,
    (value) =>
      readEach(components(value), (component) => readRange(component, limits)) as
        [Vec2, Vec2, Vec2] | undefined,
  )
}

/** A list is copied and compared by value; a Float32Array is used as it is, so its owner can write to it. */
export function readNumbers(value: unknown): number[] | Float32Array | undefined {
  if (value instanceof Float32Array) return value.every(Number.isFinite) ? value : undefined
  return readEach(value, (item) => readNumber(item))
}

export type Triples = number[] | Float32Array

/** Numbers in threes, from those or from a list of items that are each read as three. */
export function readTriples(
  value: unknown,
  readOne: (item: unknown) => Vec3 | undefined,
): Triples | undefined {
  const flat = readNumbers(value) ?? readEach(value, (item) => readOne(item))?.flat()
  return flat && flat.length % 3 === 0 ? flat : undefined
}
