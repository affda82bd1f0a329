import type { KindConfig } from '../../config/schema.js'
import { HOME } from '../pool/attributes.js'
import { MAX_STEP } from '../time/clock.js'
import type { Collider, Solver, SpeedLimit } from './collider.js'
import { LinearLaw, type Force } from './force.js'
import type { Follower, Space } from './space.js'

/** Radians of a spring's swing in one sub-step, which holds its energy within 1 %. */
export const MAX_SWING = 0.2
/** A particle born long ago catches up in no more sub-steps than this; beyond it they grow coarser. */
const MAX_SUBSTEPS = 600

/** One loop over the particles in each step: a force that is sampled, or something that works as one does. */
export interface Pass extends Force {
  /** The name of the feature whose `tsl.ts` has its twin, and what that twin's uniforms are read from. */
  feature: string
  config: unknown
}

/** One force of a field. */
export interface ActiveForce extends Pass {
  /** What runs in place of its `apply`. */
  passes?: readonly Pass[]
  /** The config's own, unless its `position` follows something: then a copy in which that moves. */
  config: KindConfig
}

export const passesOf = (force: ActiveForce): readonly Pass[] => force.passes ?? (force.apply ? [force] : [])

/** A field's forces, colliders and speed limit, ready to run. A change of any of them makes a new one. */
export class Physics {
  /** The sum of the linear forces, as of the last `sumLinear`. */
  readonly linear = new LinearLaw()
  /** In order: the forces that are not linear, those that are `late`, and the features' own passes. */
  readonly sampled: readonly Pass[]
  /** Whether any of those `damps`, and whether any `steers`. */
  readonly damped: boolean
  readonly steered: boolean
  readonly stiffness: number
  /** Whether `linear` is the whole law, for all time. */
  readonly steady: boolean
  /** Whether a force pulls particles to their homes. */
  readonly pullsHome: boolean

  /** There is a `solver` if there is a collider or a speed limit. */
  constructor(
    readonly forces: readonly ActiveForce[] = [],
    readonly colliders: readonly Collider[] = [],
    readonly followers: readonly Follower[] = [],
    readonly speedLimit?: SpeedLimit,
    readonly solver?: Solver,
    readonly passes: readonly Pass[] = [],
  ) {
    const ofForces = forces.flatMap(passesOf)
    this.sampled = [
      ...ofForces.filter(({ late }) => !late),
      ...ofForces.filter(({ late }) => late),
      ...passes,
    ]
    this.damped = this.sampled.some(({ damps }) => damps)
    this.steered = this.sampled.some(({ steers }) => steers)
    this.stiffness = forces.reduce((sum, force) => sum + (force.stiffness ?? 0), 0)
    this.pullsHome = forces.some((force) => force.attributes?.includes(HOME[0]))
    this.steady = !solver && [...forces, ...passes].every((force) => force.steady)
    this.sumLinear()
  }

  /** Sums the linear forces for the moment `linear.time`. */
  sumLinear(): void {
    const { linear, forces } = this
    linear.acceleration.fill(0)
    linear.force.fill(0)
    linear.drag = 0
    for (let i = 0; i < forces.length; i++) forces[i].addTo?.(linear)
  }

  isTiltedBy(matrix: ArrayLike<number>): boolean {
    const { passes } = this
    for (let i = 0; i < passes.length; i++) if (passes[i].tilts?.(matrix)) return true
    return false
  }

  /** Once a frame. Returns whether anything has moved. */
  refresh(space: Space): boolean {
    const { followers, colliders } = this
    let moved = false
    for (let i = 0; i < followers.length; i++) moved = space.follow(followers[i]) || moved
    for (let i = 0; i < colliders.length; i++) moved = colliders[i].surface.refresh?.(space.toWorld) || moved
    return moved
  }
}

/** Divides a stretch of time into the sub-steps that a `Physics` needs. Every backend uses it, so all divide alike. */
export class Substeps {
  /** The earliest moment that a particle to be moved may be at, in seconds since the epoch. */
  since = 0.5
  /** The moment that the present sub-step runs to. */
  target = 0.5
  /** The least mass that has been born, which decides how fast a spring swings. */
  lightest = Infinity
  private count = 0
  private taken = 0

  /** Plans the way from `since` to `now`. Then call `next` until it returns false. */
  plan({ stiffness, steady }: Physics, time: { now: number }): void {
    const longest =
      stiffness > 0 ? Math.min(MAX_STEP, MAX_SWING * Math.sqrt(this.lightest / stiffness)) : MAX_STEP
    const needed = steady ? 1 : Math.ceil((time.now - this.since) / longest - 1e-3)
    this.count = needed > 1 ? Math.min(MAX_SUBSTEPS, needed) : 1
    this.taken = 0
  }

  get last(): boolean {
    return this.taken === this.count
  }

  /** Sets `target`, and sums the linear forces for the middle of the sub-step. */
  next(physics: Physics, time: { epoch: number; now: number }): boolean {
    if (this.last) return false
    const whole = time.now - this.since
    this.target =
      ++this.taken === this.count ? time.now : Math.fround(this.since + (whole * this.taken) / this.count)
    physics.linear.time = time.epoch + this.target - whole / this.count / 2
    if (!physics.steady) physics.sumLinear()
    return true
  }
}
