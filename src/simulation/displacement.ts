import { presentState } from './motion/particle-state.js'
import type { LinearLaw } from './motion/force.js'
import type { Pool } from './pool/pool.js'

/** Displacements run in this order, on the CPU and in the shaders. */
export const STAGES = ['home', 'motion', 'noise', 'frame'] as const
export type Stage = (typeof STAGES)[number]

/** Those with no stage come last, and otherwise the order is kept. */
export function byStage<Item extends { readonly stage?: Stage }>(items: readonly Item[]): Item[] {
  const rank = ({ stage }: Item): number => (stage ? STAGES.indexOf(stage) : STAGES.length)
  return [...items].sort((a, b) => rank(a) - rank(b))
}

/** One particle at one moment. It is reused. */
export interface DrawnParticle {
  readonly slot: number
  /** x, y, z, vx, vy, vz, in the config's space. */
  readonly state: Float64Array
  /** Its x, y and z before any displacement, and the law by which they were worked out from its launch, if they were. */
  readonly pooled: Float64Array
  readonly closedForm?: LinearLaw
  /** Its size at birth. */
  size: number
  readonly key: number
  /** The field's time and the particle's age, in seconds, and the share of its life that has passed. */
  readonly time: number
  readonly age: number
  readonly life: number
  /** Whether to leave it in its play's own frame. */
  readonly inOwnFrame: boolean
}

/** Draws particles somewhere else than the pool has them. The feature's look does the same in its `displace` code. */
export interface Displacement {
  /** Under a closed form: the least and the most that it multiplies the flight by. `bound` is given an extent with that. */
  readonly pace?: readonly [number, number]
  /** Changes the particle's `state` or `size`. */
  apply(particle: DrawnParticle): void
  /** Changes `extent` (the least x, y, z, the greatest, and the greatest speed) to hold all that `apply` makes of it now. */
  bound(extent: Float64Array): void
}

/** Says where a pool's particles are drawn. Each method fills in its own fields, and returns `state`. */
export class Drawn implements DrawnParticle {
  /** In the order of their stages. */
  displacements: readonly Displacement[] = []
  slot = 0
  readonly state = new Float64Array(6)
  readonly pooled = new Float64Array(3)
  closedForm?: LinearLaw = undefined
  size = 0.5
  key = 0
  time = 0.5
  age = 0.5
  life = 0.5
  inOwnFrame = false
  /** For `earlier`, in seconds. */
  ago = 0.5
  private moment = 0.5

  constructor(
    private readonly pool: Pool,
    readonly law: () => LinearLaw | undefined,
  ) {}

  present(slot: number, inOwnFrame = false): Float64Array {
    presentState(this.pool, slot, (this.closedForm = this.law()), this.state)
    this.moment = this.pool.now
    return this.displace(slot, inOwnFrame)
  }

  /** At the moment for which the pool holds its motion: that of an event. */
  stored(slot: number, inOwnFrame = false): Float64Array {
    presentState(this.pool, slot, (this.closedForm = undefined), this.state)
    this.moment = this.pool.columns.moment[slot]
    return this.displace(slot, inOwnFrame)
  }

  /** `ago` seconds before that, within the last step: traced back along its velocity, and then displaced. */
  earlier(slot: number): Float64Array {
    const { state, ago } = this
    presentState(this.pool, slot, (this.closedForm = undefined), state)
    for (let axis = 0; axis < 3; axis++) state[axis] -= ago * state[3 + axis]
    this.moment = this.pool.columns.moment[slot] - ago
    return this.displace(slot, false)
  }

  get pace(): Displacement['pace'] {
    const { displacements } = this
    for (let i = 0; i < displacements.length; i++) if (displacements[i].pace) return displacements[i].pace
    return undefined
  }

  bound(extent: Float64Array): void {
    const { displacements } = this
    for (let i = 0; i < displacements.length && extent[0] <= extent[3]; i++) displacements[i].bound(extent)
  }

  private displace(slot: number, inOwnFrame: boolean): Float64Array {
    const { displacements, pool } = this
    const { size, key, birth, lifetime } = pool.columns
    this.slot = slot
    this.size = size[slot]
    if (displacements.length === 0) return this.state
    for (let axis = 0; axis < 3; axis++) this.pooled[axis] = this.state[axis]
    this.inOwnFrame = inOwnFrame
    this.key = key[slot]
    this.time = pool.epoch + this.moment
    this.age = this.moment - birth[slot]
    this.life = Math.min(1, this.age / (lifetime[slot] || 1))
    for (let i = 0; i < displacements.length; i++) displacements[i].apply(this)
    return this.state
  }
}
