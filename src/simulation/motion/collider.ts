import type { Matrix4 } from 'three'
import type { ColliderConfig } from '../../config/schema.js'
import { blendChannel } from '../../values/between.js'
import type { CurveValue } from '../../values/curves.js'
import type { Pool } from '../pool/pool.js'
import type { Span } from './span.js'

/** One particle's straight path through a step, and the first thing found in its way. */
export class Path {
  x = 0.5
  y = 0.5
  z = 0.5
  dx = 0.5
  dy = 0.5
  dz = 0.5
  /** How far the particle's centre keeps from any surface. −0 is laid out as a double, as 0.5 is. */
  radius = -0
  /** How much of the path is free, from 0 to 1; above 1 until something is hit. */
  fraction = 0.5
  /** The surface's outward unit normal at the hit. */
  nx = 0.5
  ny = 0.5
  nz = 0.5
  /** How far inside the solid the path starts; 0 for a hit from outside. */
  depth = 0.5
}

export interface Surface {
  /** If the path meets the surface before `path.fraction`, records that hit in it and returns true. */
  sweep(path: Path): boolean
  /** Called once a frame with the matrix from the config's `space` to the world. Returns whether it has moved. */
  refresh?(toWorld: Matrix4): boolean
  /** Set by an endless plane through the collider's `position`, which the SIMD step can then handle alone. */
  planeNormal?: readonly number[]
}

/** One collider of a field. */
export interface Collider {
  /** The name of its feature. */
  feature: string
  /** The config's own, unless its `position` follows something: then a copy in which that moves. */
  config: ColliderConfig
  surface: Surface
  restitution: number
}

export interface SpeedLimit {
  /** Units a second. */
  speed: number
  /** Multiplies it. */
  overLife: CurveValue | null
}

/** Hears what happens to particles in a step. Their columns hold their state at that moment. */
export interface ContactListener {
  readonly wantsCollisions: boolean
  collided(slot: number, collider: number, path: Path): void
  died(slot: number): void
}

/** Moves particles against a field's colliders and its speed limit. */
export interface Solver {
  /** Takes a span, whose forces are summed, through its step. */
  move(span: Span, pool: Pool, listener: ContactListener): void
}

export type CreateSolver = (colliders: readonly Collider[], speedLimit: SpeedLimit | undefined) => Solver

export const MAX_SPEED_BLEND = /* @__PURE__ */ blendChannel('maxSpeedOverLife')
