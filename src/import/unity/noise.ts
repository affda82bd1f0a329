import { sampleCurve } from '../../values/curves.js'
import { byAxis, turnWidths } from '../layer/frame.js'
import { NOISE_GAIN } from '../layer/motion.js'
import { combine, isZero, mean, peak, times, trace, type Line, type Signal } from '../layer/signal.js'
import { curveOf } from '../layer/write-values.js'
import type { System } from './system.js'
import { readCurve } from './values.js'

/** The distance covered by each share of a life, at a speed whose direction is forgotten after `memory` seconds. */
function wandered(speed: Line, life: number, memory: number): Line {
  let [distance, before] = [0, 0]
  return trace((t) => {
    distance += Math.abs(sampleCurve(speed, (t + before) / 2)) * (t - before) * life
    before = t
    return distance / Math.sqrt(1 + (t * life) / memory)
  }, [])
}

/**
 * Unity's noise is a velocity, and the kit's a displacement. So this gives it the distance that such a velocity
 * carries a particle: straight at first, and then as a random walk.
 */
export function convertNoise({ draft, fields, frame, lifetime, speed }: System): void {
  const module = fields.module('NoiseModule')
  if (!module) return
  const strengths = ['strength', 'strengthY', 'strengthZ'].map((key) =>
    combine([readCurve(module.get(module.flag('separateAxes') ? key : 'strength'), 1)], Math.abs),
  )
  const main = strengths.reduce((a, b) => (peak(b) > peak(a) ? b : a))
  if (isZero(main)) return
  for (const key of ['rotationAmount', 'sizeAmount'])
    if (!isZero(readCurve(module.get(key))))
      draft.approximated(`NoiseModule.${key}`, 'The noise moves particles, but does not turn or swell them.')
  if (module.flag('remapEnabled')) draft.approximated('NoiseModule.remap', 'The noise is not reshaped.')
  const velocity = times(main, readCurve(module.get('positionAmount'), 1))
  if (isZero(velocity)) return

  const frequency = Math.max(1e-4, module.number('frequency', 0.5))
  const life = Math.max(0.01, Math.min(60, mean(lifetime)))
  const drift = Math.abs(mean(velocity))
  const flight = Math.abs(mean(speed))
  const scroll = Math.abs(mean(readCurve(module.get('scrollSpeed'))))
  const memory = 1 / (frequency * (flight + drift) + scroll + 1e-6)
  const distance: Signal = [wandered(velocity[0], life, memory), wandered(velocity[1], life, memory)]
  const farthest = peak(distance)
  draft.set({
    noise: {
      strength: NOISE_GAIN * farthest * frame.unit,
      // A finer or faster pattern would shake a particle that has come so far harder than Unity's velocity does.
      scale: Math.max(1 / frequency, (farthest * flight) / (drift + 1e-6)) * frame.unit,
      speed: Math.min(0.5 / memory, drift / (2 * farthest)),
      octaves: Math.max(1, Math.min(4, Math.round(module.number('octaves', 1)))),
      overLife: curveOf(times(distance, 1 / farthest), 0.04),
      axes: turnWidths(
        frame.ownToSpace,
        byAxis((axis) => peak(strengths[axis]) / peak(main)),
      ),
      // Neighbours of a narrow stream would otherwise all be carried the same way.
      independent: farthest * frequency > 1,
    },
  })
  draft.approximated('NoiseModule', 'The pattern is the kit’s own, of about the same size and strength.')
}
