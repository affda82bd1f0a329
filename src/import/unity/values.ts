// Unity's MinMaxCurve and MinMaxGradient.
import { sampleCurve } from '../../values/curves.js'
import { fixed, inOrder, STEP, steady, type Line, type Signal } from '../layer/signal.js'
import { blend, byChannel, plain, WHITE, type Rgba, type Tint } from '../layer/tint.js'
import { readLine } from './curve.js'
import type { Fields } from './fields.js'

/** A MinMaxCurve, or the plain number that old files have in its place. */
export function readCurve(value: Fields, fallback = 0): Signal {
  if (value.keys().length === 0) return fixed(Math.max(-1e9, Math.min(1e9, value.value(fallback))))
  const scalar = value.number('scalar', fallback)
  const line = (key: string): Line => readLine(value.get(key), scalar)
  switch (value.number('minMaxState')) {
    case 1:
      return steady(line('maxCurve'))
    case 2:
      return [line('minCurve'), line('maxCurve')]
    case 3:
      if (value.has('minScalar')) return fixed(value.number('minScalar'), scalar)
      return fixed(sampleCurve(line('minCurve'), 0), sampleCurve(line('maxCurve'), 0))
    default:
      return fixed(scalar)
  }
}

export function readColor(color: Fields, fallback = 1): Rgba {
  if (!color.has('rgba') || color.has('r'))
    return [
      color.number('r', fallback),
      color.number('g', fallback),
      color.number('b', fallback),
      color.number('a', 1),
    ]
  const bits = color.get('rgba').value()
  return [0, 8, 16, 24].map((shift) => ((bits >>> shift) & 255) / 255) as Rgba
}

const STEPPED = 1
const PERCEPTUAL = 2

function readGradient(gradient: Fields): Tint {
  const stepped = gradient.number('m_Mode') === STEPPED
  return byChannel((channel) => {
    const [count, time] = channel < 3 ? ['m_NumColorKeys', 'ctime'] : ['m_NumAlphaKeys', 'atime']
    const keys: Line = Array.from({ length: Math.max(1, Math.min(8, gradient.number(count, 2))) }, (_, i) => [
      gradient.number(`${time}${i}`) / 65535,
      readColor(gradient.get(`key${i}`))[channel],
    ])
    keys.sort(([a], [b]) => a - b)
    const line: Line = []
    keys.forEach(([t, value], i) => {
      // In a stepped gradient each span takes the key at its end.
      if (stepped && i > 0) line.push([keys[i - 1][0] + STEP, value])
      line.push([t, value])
    })
    return steady(inOrder(line))
  })
}

/** In this state each particle takes the colour at a random place in the gradient. */
export const isRandomColor = (value: Fields): boolean => value.number('minMaxState') === 4

export const isPerceptual = (value: Fields): boolean =>
  [1, 3, 4].includes(value.number('minMaxState')) && value.get('maxGradient').number('m_Mode') === PERCEPTUAL

/** A MinMaxGradient, as it is saved: in sRGB. */
export function readTint(value: Fields): Tint {
  if (!value.present) return WHITE
  switch (value.number('minMaxState')) {
    case 1:
    case 4:
      return readGradient(value.get('maxGradient'))
    case 2:
      return plain(readColor(value.get('minColor')), readColor(value.get('maxColor')))
    case 3:
      return blend(readGradient(value.get('minGradient')), readGradient(value.get('maxGradient')))
    default:
      return plain(readColor(value.get('maxColor')))
  }
}
