import { setTurning } from '../layer/birth.js'
import { byAxis } from '../layer/frame.js'
import { combine, fixed, isZero, plus, steady, times, ZERO, type Signal } from '../layer/signal.js'
import { spinBySpeed } from './by-speed.js'
import type { System } from './system.js'
import { readCurve } from './values.js'

/** From the larger of a signal's ends one way, to the same the other way. */
function bothWays([a, b]: Signal): Signal {
  const larger = combine([steady(a), steady(b)], (x, y) => Math.max(Math.abs(x), Math.abs(y)))
  return [times(larger, -1)[0], larger[1]]
}

/** `solid` is for a mesh, and `tilt` a turn about x that comes after the particle's own. */
export function convertRotation(system: System, solid: boolean, tilt = 0): void {
  const { draft, fields, main } = system
  const module = fields.module('RotationModule')
  const bySpeed = spinBySpeed(system)
  const reversed = main.number('randomizeRotationDirection')
  const convert = (value: Signal, axis: number): Signal => {
    if (reversed > 0 && reversed < 1 && !isZero(value)) {
      draft.approximated('randomizeRotationDirection', 'Turns are drawn from a range that reaches both ways.')
      return bothWays(value)
    }
    // Negating z reverses turns about x and y, and a billboard's turn about z is clockwise.
    return times(value, axis < 2 || !solid ? -1 : 1, reversed >= 1 ? -1 : 1)
  }
  const angles = byAxis((axis) =>
    axis < 2 && !main.flag('rotation3D')
      ? ZERO
      : convert(readCurve(main.get(`startRotation${['X', 'Y', ''][axis]}`)), axis),
  )
  const rates = byAxis((axis) => {
    const used = module && (axis === 2 || module.flag('separateAxes'))
    return convert(plus(used ? readCurve(module.get(['x', 'y', 'curve'][axis])) : ZERO, bySpeed[axis]), axis)
  })
  const turns = (axis: number): boolean => !isZero(angles[axis]) || !isZero(rates[axis])
  // The two orders differ only where both x and y turn.
  const reordered = turns(0) && turns(1)
  if (reordered && tilt) draft.approximated('startRotation', 'Its angles apply in the order z, y, x.')
  angles[0] = plus(angles[0], fixed(tilt))
  setTurning(draft, { angles, rates, solid }, ['startRotation', 'RotationModule'])
  draft.set({ orientationOrder: reordered && !tilt ? 'YXZ' : undefined })
}
