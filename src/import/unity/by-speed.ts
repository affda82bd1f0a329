import { sampleCurve } from '../../values/curves.js'
import type { Vec2 } from '../../values/numbers.js'
import { byAxis, type Signals } from '../layer/frame.js'
import { clamped, fixed, meanEnds, windowOf, ZERO, type Signal } from '../layer/signal.js'
import { byChannel, gradientOf } from '../layer/tint.js'
import { multiplierOf } from '../layer/write-values.js'
import { particleTint } from './color.js'
import type { Fields } from './fields.js'
import type { System } from './system.js'
import { readCurve } from './values.js'

function speedsOf(module: Fields): Vec2 {
  const slowest = Math.max(0, module.get('range').number('x'))
  return [slowest, Math.max(slowest + 0.001, module.get('range').number('y', 1))]
}

/** The kit has one range for size and colour, so each module's curves are stretched onto the range that covers both. */
export function convertBySpeed(system: System): void {
  const { draft, fields, frame } = system
  const [size, color] = [fields.module('SizeBySpeedModule'), fields.module('ColorBySpeedModule')]
  const speeds = [size, color].flatMap((module) => (module ? speedsOf(module) : []))
  if (speeds.length === 0) return
  const [low, high] = [Math.min(...speeds), Math.max(...speeds)]
  const widen = (module: Fields, signal: Signal): Signal => {
    const [from, to] = speedsOf(module)
    return windowOf(signal, (low - from) / (to - from), (high - from) / (to - from))
  }
  const tint = color && particleTint(system, color.get('gradient'), 'ColorBySpeedModule')
  if (size?.flag('separateAxes'))
    draft.approximated('SizeBySpeedModule.separateAxes', 'Every axis follows the curve of x.')
  draft.set({
    bySpeed: {
      range: [low * frame.unit, high * frame.unit],
      size: size && multiplierOf(clamped(widen(size, readCurve(size.get('curve'), 1)), 0)),
      opacity: tint && multiplierOf(widen(color, tint[3])),
      color: tint && gradientOf(byChannel((c) => widen(color, tint[c]))),
    },
  })
}

/** The `RotationBySpeedModule`, read at the start speed. */
export function spinBySpeed({ draft, fields, speed }: System): Signals {
  const module = fields.module('RotationBySpeedModule')
  if (!module) return [ZERO, ZERO, ZERO]
  draft.approximated('RotationBySpeedModule', 'It is read at the start speed.')
  const [slowest, fastest] = speedsOf(module)
  const places = meanEnds(speed).map((each) => (Math.abs(each) - slowest) / (fastest - slowest))
  return byAxis((axis) => {
    if (axis < 2 && !module.flag('separateAxes')) return ZERO
    const rate = readCurve(module.get(['x', 'y', 'curve'][axis]))
    return fixed(sampleCurve(rate[0], places[0]), sampleCurve(rate[1], places[1]))
  })
}
