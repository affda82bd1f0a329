import { outline, type Entries } from '../../config/outline.js'
import type { LeafInfo } from '../../values/leaf.js'

/** Whether a kind of force, shape or collider can be made without code. */
export const isPlainKind = (entries: Entries): boolean =>
  Object.values(entries).every((schema) => {
    const part = outline(schema)
    return part.form !== 'leaf' || part.info.kind !== 'live'
  })

/** Where the usual first value of its kind would be a surprise. */
const NEUTRAL: Record<string, unknown> = {
  position: [0, 0, 0],
  rotation: [0, 0, 0],
  time: 0,
  frame: 0,
  row: 0,
  rimFade: [0, 0.5],
}

function initialLeafValue({ kind, min = -Infinity, max = Infinity, integer, options }: LeafInfo): unknown {
  const starters: Partial<Record<LeafInfo['kind'], unknown>> = {
    vector: [0, 1, 0],
    rangeVector: [0, 0, 0],
    curve: [1, 1],
    curveVector: [null, [1, 1], null],
    color: '#ffffff',
    palette: '#ffffff',
    gradient: ['#ffffff', '#ffffff'],
    boolean: true,
    choice: options?.[0],
    text: 'name',
    numbers: [0, 0, 0, 0],
    vectors: [
      [0, 0, 0],
      [1, 1, 0],
    ],
    colors: ['#ffffff'],
  }
  // Two limits above 0, as a timestep has, suggest their geometric mean.
  const usual = integer ? (min > 0 ? min : 100) : min > 0 && max < Infinity ? Math.sqrt(min * max) : 1
  return starters[kind] ?? Math.min(max, Math.max(min, usual))
}

/** Whether a leaf is a graph, which takes the panel's whole width. */
export const isWide = ({ kind }: LeafInfo): boolean => ['curve', 'curveVector', 'gradient'].includes(kind)

/** Whether an option is off until it is switched on, as a curve or a trail is. */
export function isSwitched(schema: unknown): boolean {
  const part = outline(schema)
  if (part.form === 'leaf') return isWide(part.info) || part.nullable
  return part.form === 'record' && !part.fallback
}

/** An object with an initial value for each required option. */
export function requiredOf(entries: Entries): Record<string, unknown> {
  const required = Object.entries(entries).filter(([, schema]) => !outline(schema).optional)
  return Object.fromEntries(required.map(([key, schema]) => [key, initialValue(schema, key)]))
}

/** A valid first value for something that has just been added or switched on. */
export function initialValue(schema: unknown, key = ''): unknown {
  if (Object.hasOwn(NEUTRAL, key)) return NEUTRAL[key]
  const part = outline(schema)
  if (part.form === 'leaf') return initialLeafValue(part.info)
  if (part.form === 'list') return []
  if (part.form === 'record') return requiredOf(part.entries)
  const [[type, entries]] = Object.entries(part.kinds)
  return { type, ...requiredOf(entries) }
}
