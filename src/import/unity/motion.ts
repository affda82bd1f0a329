import { Vector3 } from 'three'
import { byAxis, turnSignals, vectorOf, type Signals } from '../layer/frame.js'
import {
  accelerate,
  accelerateAxes,
  addDrag,
  limitSpeed,
  setSpeedOverLife,
  setVelocityOverLife,
} from '../layer/motion.js'
import {
  clamped,
  combine,
  factor,
  isRandom,
  isZero,
  mean,
  meanEnds,
  middle,
  ONE,
  peak,
  times,
  varies,
  type Signal,
} from '../layer/signal.js'
import { multiplierOf, rangeOf } from '../layer/write-values.js'
import type { Fields } from './fields.js'
import type { System } from './system.js'
import { readCurve } from './values.js'

const GRAVITY = 9.81
/** Unity's damping is a share of the excess in each of this many parts of a second. */
const DAMPING_RATE = 30

const readAxes = (module: Fields, keys: readonly string[] = ['x', 'y', 'z'], unit = 1): Signals =>
  byAxis((axis) => times(readCurve(module.get(keys[axis])), unit))

function convertGravity({ draft, main, frame }: System): void {
  const modifier = readCurve(main.get('gravityModifier'))
  const down = vectorOf(new Vector3(0, -1, 0).applyMatrix3(frame.worldToSpace))
  const level = varies(modifier) ? times(ONE, mean(modifier)) : modifier
  if (varies(modifier))
    draft.approximated('gravityModifier', 'Its curve over the duration is played as its mean.')
  accelerate(draft, down, times(level, GRAVITY * frame.unit))
}

function convertOrbit({ draft, frame }: System, module: Fields): void {
  const mirror = frame.turn.determinant()
  const rates = turnSignals(frame.turn, readAxes(module, ['orbitalX', 'orbitalY', 'orbitalZ'], mirror))
  const radial = readCurve(module.get('radial'))
  const turning = rates.filter((rate) => !isZero(rate))
  if (turning.length === 0 && isZero(radial)) return
  const main = rates.reduce((a, b) => (peak(b) > peak(a) ? b : a))
  // Each axis as a multiple of the fastest. Ranges about zero have no sign, and there the fastest stands for all.
  const axis = new Vector3(
    ...rates.map(
      (rate) => mean(times(middle(rate), middle(main))) / (mean(times(middle(main), middle(main))) || 1),
    ),
  )
  if (axis.length() < 1e-3) axis.setComponent(isZero(main) ? 1 : rates.indexOf(main), 1)
  const [speed, outward] = [factor(times(main, axis.length())), factor(radial)]
  const curve = isZero(main) ? outward.curve : speed.curve
  const oneAxis = turning.length < 2 || turning.every((rate) => !isRandom(rate))
  const oneCurve = [...turning, radial].every(
    (each) =>
      isZero(each) ||
      (factor(each).exact &&
        peak(combine([factor(each).curve ?? ONE, curve ?? ONE], (a, b) => a - b)) < 0.05),
  )
  const offset = readAxes(module, ['orbitalOffsetX', 'orbitalOffsetY', 'orbitalOffsetZ'])
  if (!oneAxis) draft.approximated('VelocityModule.orbital', 'All particles turn about one axis.')
  if (!oneCurve || offset.some((each) => varies(each) || isRandom(each)))
    draft.approximated('VelocityModule.orbital', 'Its curves are played as one.')
  draft.set({
    orbit: {
      axis: vectorOf(axis.normalize()),
      speed: rangeOf(speed.ends),
      radial: rangeOf(meanEnds(radial).map((each) => each / mean(curve ?? ONE))),
      position: vectorOf(new Vector3(...offset.map(mean)).applyMatrix3(frame.turn)),
      overLife: multiplierOf(curve),
      rigid: false,
    },
  })
}

function convertVelocity(system: System, module: Fields): void {
  const { draft, frame } = system
  // The kit's curves go by the emitter's axes and scale, unless they are told to go by those of the config's space.
  const inWorld = module.flag('inWorldSpace')
  const velocity = readAxes(module, undefined, inWorld ? frame.unit : 1)
  setVelocityOverLife(draft, inWorld ? frame.worldToSpace : frame.turn, velocity, 'VelocityModule')
  if (inWorld && !frame.local && draft.config.velocityOverLife) draft.set({ velocityOverLifeAxes: 'space' })
  convertOrbit(system, module)
  setSpeedOverLife(draft, readCurve(module.get('speedModifier'), 1), 'VelocityModule.speedModifier')
}

function convertForce(system: System, module: Fields): void {
  const force = readAxes(module, undefined, system.frame.unit)
  const shaken = module.flag('randomizePerFrame') && force.some(isRandom)
  const axes = module.flag('inWorldSpace') ? system.frame.worldToSpace : system.frame.ownToSpace
  accelerateAxes(system.draft, axes, shaken ? byAxis((axis) => middle(force[axis])) : force)
  if (!shaken) return
  // A draw from a range of width w on each of 60 frames adds a variance of w² / (12 × 60) a second.
  const width = Math.hypot(...force.map((axis) => meanEnds(axis)[1] - meanEnds(axis)[0])) / Math.sqrt(3)
  system.draft.add('forces', { type: 'jitter', strength: width / Math.sqrt(12 * 60) })
  system.draft.approximated(
    'ForceModule.randomizePerFrame',
    'It is played as its mean and a jitter on all axes.',
  )
}

function convertLimit({ draft, fields, frame, size }: System, module: Fields): void {
  const apart = module.flag('separateAxis')
  const limit: Signal = apart ? combine(readAxes(module), Math.hypot) : readCurve(module.get('magnitude'), 1)
  const dampen = Math.max(0, Math.min(1, module.number('dampen')))
  limitSpeed(
    draft,
    clamped(times(limit, frame.unit), 0),
    Math.min(1000, -DAMPING_RATE * Math.log(1 - dampen)),
  )
  if (dampen > 0 && apart)
    draft.approximated('ClampVelocityModule.separateAxis', 'The three limits are played as one.')
  if (dampen > 0 && draft.config.velocityOverLife)
    draft.approximated('ClampVelocityModule', 'It does not hold back what the velocity module adds.')

  let drag = clamped(readCurve(module.get('drag')), 0)
  if (module.flag('multiplyDragByParticleSize') && !isZero(drag)) {
    const growth = fields.module('SizeModule')
    const width = times(growth ? readCurve(growth.get('curve'), 1) : ONE, mean(size))
    drag = times(drag, width, width, Math.PI / 4)
    if (isRandom(size) || varies(size))
      draft.approximated(
        'ClampVelocityModule.multiplyDragByParticleSize',
        'All particles have the drag of the mean size.',
      )
  }
  const quadratic = module.flag('multiplyDragByParticleVelocity')
  addDrag(draft, times(drag, quadratic ? 1 / frame.unit : 1), quadratic)
}

function convertInheritance({ draft, fields, main, frame }: System): void {
  const module = fields.module('InheritVelocityModule')
  const share = readCurve(module ? module.get('m_Curve') : main.get('inheritVelocity'))
  if (frame.local || isZero(share)) return
  draft.set({ inheritVelocity: mean(share) })
  if (module?.flag('m_Mode') || varies(share) || isRandom(share))
    draft.approximated('InheritVelocityModule', 'Each particle takes the mean share, once, at its birth.')
}

/** All that moves a particle after its birth, but for noise and collisions. */
export function convertMotion(system: System): void {
  convertGravity(system)
  convertInheritance(system)
  const modules = {
    VelocityModule: convertVelocity,
    ForceModule: convertForce,
    ClampVelocityModule: convertLimit,
  }
  for (const [key, convert] of Object.entries(modules)) {
    const module = system.fields.module(key)
    if (module) convert(system, module)
  }
}
