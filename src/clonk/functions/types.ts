import type { ParticleDefinition } from '../definition/definition.js'
import type { ClonkOwner } from '../world/owners.js'
import type { ClonkSurroundings, Surroundings } from '../world/surroundings.js'
import type { ClonkSprite } from './sprite.js'

/** What a registered function is given. One object stands for each particle in turn, so do not keep it. */
export interface ClonkParticle {
  /** In pixels; with Attach, from the owner. */
  x: number
  y: number
  /** In pixels a tick. */
  vx: number
  vy: number
  /** Half-width, in pixels. */
  a: number
  /** `0xTTRRGGBB`, where T is transparency: 0 opaque, 255 invisible. */
  b: number
  /** Ticks run, this one included. */
  age: number
  /** The column of the image that `Std` drawFunctions. */
  frame: number
  /** A 32-bit float for your own use. It starts at 0. */
  data: number
  readonly owner: ClonkOwner | undefined
  readonly definition: Readonly<ParticleDefinition>
  /** A seeded integer from 0 to n − 1. */
  random(n: number): number
  /** Runs another function, such as `StdExec`, on this particle. `false` means that it should end. */
  run(name: string): boolean
}

/** What the built-in functions see of a particle besides. */
export interface ParticleState extends ClonkParticle {
  readonly kind: Kind
  /** What position and velocity are measured from: the owner with Attach, otherwise zero. */
  readonly anchor: { x: number; y: number; vx: number; vy: number }
  /** Whether its CollisionFn is running. */
  colliding: boolean
  /** For smoke: the ticks left to live, and how many of them it spends fading in. */
  life: number
  fadeInTicks: number
}

/** An InitFn, ExecFn or CollisionFn. Returning `false` ends the particle. */
export type ParticleFunction = (particle: ClonkParticle, world: ClonkSurroundings) => boolean | void

/** A DrawFn. It gets the sprite as `Std` would draw it, to change. Returning `false` drawFunctions nothing. */
export type DrawFunction = (particle: Readonly<ClonkParticle>, sprite: ClonkSprite) => boolean | void

export type UpdateFn = (particle: ParticleState, world: Surroundings) => boolean | void
export type DrawFn = (particle: ParticleState, sprite: ClonkSprite) => boolean | void

/** Definitions hold the entry, not its function, so registering a name again also affects living particles. */
export interface RegistryEntry<Fn> {
  readonly name: string
  readonly builtIn?: true
  run: Fn
}

/** In pixels. An `ImageBitmap` or a loaded `<img>` will do. */
export interface ImageSize {
  width: number
  height: number
}

/** A kind of particle: its definition, with the functions looked up and the animation timed for its image. */
export interface Kind {
  definition: ParticleDefinition
  init: RegistryEntry<UpdateFn>
  exec: RegistryEntry<UpdateFn>
  collision: RegistryEntry<UpdateFn> | undefined
  draw: RegistryEntry<DrawFn>
  /** The first frame, in the image's pixels. */
  cell: ImageSize & { x: number; y: number }
  /** Frames in a row of the image. */
  frames: number
  /** Frames in one pass: those not kept for dying. */
  loopLength: number
  reverses: boolean
  /** The age in ticks at which the last pass ends. */
  loopEnd: number
  fadeOutDelay: number
  /** The tick that kills an animated particle. */
  deathAge: number
}
