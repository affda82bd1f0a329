import type { Vec3 } from '../../values/numbers.js'

/** What `onDeath` is told, in world space. The same object comes each time: copy what you keep. */
export interface ParticleEvent {
  /** The field's birth number, as in a snapshot. */
  readonly id: number
  readonly position: Readonly<Vec3>
  /** For a collision, as it arrives. */
  readonly velocity: Readonly<Vec3>
  /** Seconds since birth. */
  readonly age: number
  /** The width given at birth, in units. */
  readonly size: number
  /** What it drew from the `data` ranges. */
  readonly data: readonly [number, number, number, number]
}

/** What `onCollide` is told. The same object comes each time: copy what you keep. */
export interface CollisionEvent extends ParticleEvent {
  /** The surface's outward unit normal. */
  readonly normal: Readonly<Vec3>
  /** The index in `colliders`. Those that a component round the field adds, such as `<SnowCover>`, come after. */
  readonly collider: number
}

export interface Listeners {
  /** A particle has hit a collider. Lying or sliding on one is no hit. */
  onCollide?: (event: CollisionEvent) => void
  /** A particle has reached the end of its life, or a collider has killed it. */
  onDeath?: (event: ParticleEvent) => void
}
