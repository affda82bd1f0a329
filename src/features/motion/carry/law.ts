import type { Output } from '../../../config/entries.js'
import type { LinearLaw } from '../../../simulation/motion/force.js'
import { EMITTER_AXES, EMITTER_ORIGIN, HEADING, type Attribute } from '../../../simulation/pool/attributes.js'
import type { Vec3 } from '../../../values/numbers.js'
import { limitsOf, type Channel } from '../../../values/segments.js'
import { ORBIT } from './constants.js'
import type { orbitEntries, speedEntries, velocityEntries } from './schema.js'

/** A slim build has only the options of the features that it lists. */
export type CarryConfig = Partial<Output<typeof orbitEntries & typeof speedEntries & typeof velocityEntries>>

/** All that carries a field's particles. */
export interface CarryLaw extends Omit<NonNullable<CarryConfig['orbit']>, 'overLife'> {
  orbits: boolean
  /** Whether `velocityOverLife` is along the emitter's axes. */
  framed: boolean
  /** In the order of constants.ts. */
  curves: Channel[]
}

/** All the columns that it may read, in the order in which its twins find them. */
export const ATTRIBUTES = [...EMITTER_AXES, ...EMITTER_ORIGIN, ...HEADING]

export function lawOf(config: CarryConfig): CarryLaw | undefined {
  const { orbit, speedOverLife, velocityOverLife } = config
  if (!orbit && !speedOverLife && !velocityOverLife) return undefined
  const {
    axis = [0, 1, 0],
    position = [0, 0, 0],
    speed = [0, 0],
    radial = [0, 0],
    rigid = true,
  } = orbit ?? {}
  const velocity = [0, 1, 2].map((part): Channel => [velocityOverLife?.[part] ?? null, 0])
  return {
    ...{ axis, position, speed, radial, rigid },
    orbits: !!orbit,
    framed: !!velocityOverLife && config.velocityOverLifeAxes === 'emitter',
    curves: [[speedOverLife ?? null, 1], [orbit?.overLife ?? null, 1], ...velocity],
  }
}

export const attributesOf = ({ orbits, framed }: CarryLaw): readonly Attribute[] =>
  orbits ? ATTRIBUTES : framed ? EMITTER_AXES : []

/** The greatest magnitude of a curve. */
export const peakOf = (channel: Channel): number => Math.max(...limitsOf(channel).map(Math.abs))

/** Whether x, y, z has no part across the axis. */
function liesAlong(axis: Vec3, x: number, y: number, z: number): boolean {
  const along = axis[0] * x + axis[1] * y + axis[2] * z
  const whole = (axis[0] ** 2 + axis[1] ** 2 + axis[2] ** 2) * (x * x + y * y + z * z)
  return along * along >= whole * (1 - 1e-10)
}

/** Whether an emitter's matrix turns the orbit's axis out of line. */
export function tilts({ orbits, axis }: CarryLaw, m: ArrayLike<number>): boolean {
  if (!orbits) return false
  const x = m[0] * axis[0] + m[4] * axis[1] + m[8] * axis[2]
  const y = m[1] * axis[0] + m[5] * axis[1] + m[9] * axis[2]
  return !liesAlong(axis, x, y, m[2] * axis[0] + m[6] * axis[1] + m[10] * axis[2])
}

const drawsInward = ({ radial, curves }: CarryLaw): boolean =>
  radial.some((speed) => limitsOf(curves[ORBIT]).some((share) => speed * share < 0))

/**
 * Whether one step of any length is exact. It is if all that keeps its own direction lies along the orbit's axis. An
 * inward pull ends at the centre, so with any other push it matters when the particle gets there.
 */
export function hasClosedForm(law: CarryLaw, forces: LinearLaw, tilted: boolean): boolean {
  if (!law.rigid) return false
  const inward = drawsInward(law)
  if (!inward && !law.speed.some(Boolean)) return true
  const fits = ([x, y, z]: Iterable<number>, turnsWithEmitter = false): boolean =>
    !(x || y || z) || (!inward && (turnsWithEmitter || !tilted) && liesAlong(law.axis, x, y, z))
  // Each curve of the velocity has its own shape, so each must lie along the axis by itself.
  const velocity = law.curves
    .slice(-3)
    .map((curve, axis) => [0, 1, 2].map((i) => (i === axis ? peakOf(curve) : 0)))
  return fits(forces.acceleration) && fits(forces.force) && velocity.every((part) => fits(part, law.framed))
}
