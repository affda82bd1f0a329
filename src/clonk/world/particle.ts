import { hash } from '../../math/random.js'
import type { ParticleDefinition } from '../definition/definition.js'
import { findFunction } from '../functions/registry.js'
import type { Kind, ParticleState } from '../functions/types.js'
import type { ClonkOwner } from './owners.js'
import { Slot } from './slot.js'
import type { Surroundings } from './surroundings.js'

/** A cursor over a pool: one object is pointed at each particle in turn, so a tick allocates nothing. */
export class Particle extends Slot implements ParticleState {
  colliding = false
  owner: ClonkOwner | undefined = undefined
  /** Starting at −0 makes V8 store the fields as doubles. */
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

  setOwner(owner: ClonkOwner | undefined): void {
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
