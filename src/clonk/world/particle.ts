import { hash } from '../../math/random.js'
import type { ParticleDefinition } from '../definition/definition.js'
import { findFunction } from '../functions/registry.js'
import type { Kind } from './kind.js'
import type { ClonkOwner } from './owners.js'
import type { Surroundings } from './surroundings.js'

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
  /** The column of the image that `Std` draws. */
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

/** 32-bit values in a slot: one cache line. */
export const STRIDE = 16
export const VX = 2
export const VY = 3
/** x and y before the last tick. */
export const BEFORE = 5
export const ID = 14
export const FLAGS = 15
/** Drawn behind its owner. */
export const BACK = 1
/** Sits out the present tick. */
export const WAITING = 2

/** One slot, unpacked for the functions. Fields that start at 0.5 are laid out by V8 as doubles. */
export class Particle implements ClonkParticle {
  x = 0.5
  y = 0.5
  vx = 0.5
  vy = 0.5
  a = 0.5
  b = 0.5
  data = 0.5
  /** The state of its own random stream. */
  key = 0.5
  age = 0
  frame = 0
  /** Ticks left to smoke, and how many of them it spends thickening. */
  life = 0
  build = 0
  colliding = false
  owner: ClonkOwner | undefined = undefined
  /** What position and velocity are measured from: the owner with Attach, otherwise zero. */
  readonly anchor = { x: 0.5, y: 0.5, vx: 0.5, vy: 0.5 }

  constructor(
    readonly kind: Kind,
    private readonly world: Surroundings,
  ) {}

  get definition(): ParticleDefinition {
    return this.kind.definition
  }

  random(n: number): number {
    const key = (this.key + 0x9e3779b9) | 0
    this.key = key
    return n > 0 ? (((hash(key) >>> 0) / 2 ** 32) * n) >>> 0 : 0
  }

  run(name: string): boolean {
    return findFunction(name, 'run').run(this, this.world) !== false
  }

  belongTo(owner: ClonkOwner | undefined): void {
    const { anchor } = this
    this.owner = owner
    this.colliding = false
    if (owner && this.kind.definition.attach) {
      anchor.x = owner.x
      anchor.y = owner.y
      anchor.vx = owner.vx ?? 0
      anchor.vy = owner.vy ?? 0
    } else anchor.x = anchor.y = anchor.vx = anchor.vy = 0
  }

  read(floats: Float32Array, words: Int32Array, at: number): void {
    this.x = floats[at]
    this.y = floats[at + 1]
    this.vx = floats[at + VX]
    this.vy = floats[at + VY]
    this.a = floats[at + 4]
    this.data = floats[at + 7]
    this.b = words[at + 8] >>> 0
    this.key = words[at + 9]
    this.age = words[at + 10]
    this.frame = words[at + 11]
    this.life = words[at + 12]
    this.build = words[at + 13]
  }

  write(floats: Float32Array, words: Int32Array, at: number): void {
    floats[at] = this.x
    floats[at + 1] = this.y
    floats[at + VX] = this.vx
    floats[at + VY] = this.vy
    floats[at + 4] = this.a
    floats[at + 7] = this.data
    words[at + 8] = this.b
    words[at + 9] = this.key
    words[at + 10] = this.age
    words[at + 11] = this.frame
    words[at + 12] = this.life
    words[at + 13] = this.build
  }
}
