import { Matrix3, Vector3 } from 'three'
import { byAxis, vectorOf } from '../layer/frame.js'
import { accelerate, accelerateAxes, limitSpeed, NOISE_GAIN, setSpeedOverLife } from '../layer/motion.js'
import {
  clamped,
  factor,
  fixed,
  frozen,
  isRandom,
  isZero,
  mean,
  peak,
  times,
  varies,
} from '../layer/signal.js'
import { multiplierOf, rangeOf } from '../layer/write-values.js'
import { FRAME_RATE, type Emitter } from './emitter.js'
import type { Json } from './json.js'

/** Directions in the particles' own space, which is the world or the emitter's frame, to the config's. */
const ownSpace = ({ frame }: Emitter): Matrix3 => (frame.local ? frame.turn : new Matrix3())
const turned = (emitter: Emitter, vector: number[]): number[] =>
  vectorOf(new Vector3(...vector).applyMatrix3(ownSpace(emitter)))

/** Each behaviour that moves particles, by its type. */
export const motions: Record<string, (emitter: Emitter, behavior: Json) => void> = {
  ApplyForce(emitter, behavior) {
    const magnitude = frozen(emitter.read.value(behavior.get('magnitude', 'force')), 0)
    if (isRandom(magnitude)) emitter.draft.approximated('ApplyForce', 'Its range is played as its middle.')
    accelerate(emitter.draft, turned(emitter, behavior.vector('direction')), fixed(mean(magnitude)))
  },

  ForceOverLife({ draft, frame, read }, behavior) {
    const force = byAxis((axis) => read.value(behavior.get('xyz'[axis])))
    accelerateAxes(draft, new Matrix3().setFromMatrix4(frame.effectToSpace), force)
  },

  GravityForce(emitter, behavior) {
    const [x, y, z] = turned(emitter, behavior.vector('center'))
    emitter.draft.add('forces', {
      type: 'attractor',
      position: [x, y, z],
      strength: behavior.number('magnitude'),
    })
  },

  LimitSpeedOverLife({ draft, read }, behavior) {
    const lostInFrame = Math.min(0.999, (20 * behavior.number('dampen')) / FRAME_RATE)
    limitSpeed(draft, clamped(read.value(behavior.get('speed')), 0), -FRAME_RATE * Math.log(1 - lostInFrame))
  },

  SpeedOverLife({ draft, read }, behavior) {
    setSpeedOverLife(draft, read.value(behavior.get('speed'), 1), 'SpeedOverLife')
  },

  OrbitOverLife(emitter, behavior) {
    const { draft, frame, read } = emitter
    const speed = read.value(behavior.get('orbitSpeed'))
    const axis = new Vector3(...behavior.vector('axis', [0, 1, 0]))
    if (isZero(speed) || axis.length() < 1e-6) return
    if (draft.config.orbit) draft.dropped('OrbitOverLife', 'Only the last of several is played.')
    const { ends, curve, exact } = factor(speed)
    // In world space it turns about the world's origin, and the kit's orbit is in the emitter's frame.
    const toLayer = frame.matrix.clone().invert()
    draft.set({
      orbit: {
        axis: vectorOf(frame.local ? axis.applyMatrix3(frame.turn) : axis.transformDirection(toLayer)),
        position: frame.local ? undefined : vectorOf(new Vector3().applyMatrix4(toLayer)),
        speed: exact ? rangeOf(ends) : peak(speed),
        overLife: multiplierOf(exact ? curve : times(speed, 1 / peak(speed))),
        rigid: false,
      },
    })
  },

  Noise({ draft, read }, behavior) {
    const power = read.value(behavior.get('power'))
    const reach = clamped(times(power, read.value(behavior.get('positionAmount'), 1)), 0)
    const frequency = read.value(behavior.get('frequency'))
    if (!isZero(times(power, read.value(behavior.get('rotationAmount')))))
      draft.approximated('Noise.rotationAmount', 'The noise moves particles, but does not turn them.')
    if (isZero(reach)) return
    if (varies(frequency) || isRandom(frequency))
      draft.approximated('Noise.frequency', 'It is played as its mean.')
    draft.approximated('Noise', 'The pattern is the kit’s own, of about the same size and pace.')
    draft.set({
      noise: {
        strength: NOISE_GAIN * peak(reach),
        speed: mean(frequency),
        overLife: multiplierOf(times(reach, 1 / peak(reach))),
        independent: true,
      },
    })
  },

  TurbulenceField({ draft }, behavior) {
    const [strength, scale, speed] = ['velocityMultiplier', 'scale', 'timeScale'].map(
      (key) => Math.hypot(...behavior.vector(key, [1, 1, 1])) / Math.sqrt(3),
    )
    // Simplex noise has a root mean square of about 0.3 on each axis.
    draft.add('forces', {
      type: 'turbulence',
      strength: 0.3 * Math.sqrt(3) * strength,
      scale: Math.max(1e-3, scale),
      speed,
    })
    draft.approximated(
      'TurbulenceField',
      'The pattern is the kit’s own, with one octave, and the same along each axis.',
    )
  },

  ApplyCollision: ({ draft }) =>
    draft.dropped('ApplyCollision', 'What it collides with is in code; give it `colliders`.'),
  ApplySequences: ({ draft }) =>
    draft.dropped('ApplySequences', 'Particles do not move onto a picture; see `morph`.'),
}
