import { hash } from '../../math/random.js'
import type { ParticleDefinition } from '../definition/definition.js'
import { findFunction } from '../functions/registry.js'
import type { Kind } from './kind.js'
import type { ClonkOwner } from './owners.js'
import { Slot } from './slot.js'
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

/** A slot with all that the functions need to know about it. It is pointed at each particle in turn. */
export class Particle extends Slot implements ClonkParticle {
  colliding = false
  owner: ClonkOwner | undefined = undefined
  /** What position and velocity are measured from: the owner with Attach, otherwise zero. −0 makes V8 lay out doubles. */
  readonly anchor = { x: -0, y: -0, vx: -0, vy: -0 }

  constructor(
    readonly kind: Kind,
    private readonly world: Surroundings,
  ) {
    super()
  }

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
    this.colliding = false
    if (!owner && !this.owner) return
    const { anchor } = this
    this.owner = owner
    if (owner && this.kind.definition.attach) {
      anchor.x = owner.x
      anchor.y = owner.y
      anchor.vx = owner.vx ?? 0
      anchor.vy = owner.vy ?? 0
    } else anchor.x = anchor.y = anchor.vx = anchor.vy = 0
  }
}
