import { FREE } from '../../simulation/pool/owner.js'
import { Ring, type Column } from '../../simulation/pool/ring.js'
import type { Kind } from '../functions/types.js'
import { Owners, type ClonkOwner } from './owners.js'
import { Particle } from './particle.js'
import { BACK, PREVIOUS_POSITION, FLAGS, ID, STRIDE, VX, VY, SKIP_TICK } from './slot.js'
import type { Surroundings } from './surroundings.js'

/** The game does not limit MaxCount. This is the limit of a field with no `capacity`. */
const MAX_PARTICLES = 1_000_000

const STATE = { name: 'state', width: STRIDE }

/** The living particles of one definition, oldest first. */
export class Population {
  readonly ring = new Ring()
  readonly column: Column
  readonly owners = new Owners()
  /** The particle that is being created, held outside the pool until InitFn accepts it. */
  readonly newborn: Particle
  private readonly cursor: Particle
  /** Changes whenever a particle does. */
  version = 0

  constructor(
    readonly kind: Kind,
    private readonly world: Surroundings,
  ) {
    this.ring.use([STATE])
    this.column = this.ring.column(STATE)!
    this.newborn = new Particle(kind, world)
    this.cursor = new Particle(kind, world)
  }

  get limit(): number {
    const scaled = (this.kind.definition.maxCount * (this.world.effectLevel + 20)) / 150
    return Math.min(Math.trunc(scaled), MAX_PARTICLES)
  }

  /** Decides at random whether a new particle fits. From half full the chance is (room + 1) / 2·limit: about a quarter, then less. */
  rollForRoom(): boolean {
    const { limit } = this
    const room = limit - this.ring.held
    return room > 0 && (room >= limit >> 1 || this.newborn.random(2 * limit) <= room)
  }

  /** Runs InitFn on `newborn`, whose position, velocity, `a` and `b` are set, and keeps it if it lives. */
  add(id: number, owner: ClonkOwner | undefined, flags: number): void {
    const { ring, newborn: particle } = this
    particle.setOwner(owner)
    particle.x -= particle.anchor.x
    particle.y -= particle.anchor.y
    particle.age = particle.frame = particle.life = particle.fadeInTicks = particle.data = 0
    if (this.kind.init.run(particle, this.world) === false) return
    if (ring.span === ring.slots) ring.compact(Math.max(64, ring.slots, Math.ceil(ring.held * 1.5)))
    const at = ring.append(this.owners.retain(owner)) * STRIDE
    const { floats, words } = this.column
    words.set(particle.words, at)
    floats[at + PREVIOUS_POSITION] = particle.x
    floats[at + PREVIOUS_POSITION + 1] = particle.y
    words[at + ID] = id
    words[at + FLAGS] = flags
    this.version++
  }

  tick(): void {
    const { ring, world } = this
    const particle = this.bind(this.cursor)
    const { floats, words } = this.column
    const { owner: ownerIndices, span } = ring
    const { list } = this.owners
    const { run } = this.kind.exec
    if (span > 0) this.version++
    for (let index = 0; index < span; index++) {
      const slot = ring.slotAt(index)
      if (ownerIndices[slot] === FREE) continue
      const at = slot * STRIDE
      const owner = list[ownerIndices[slot]]
      if (owner?.removed) {
        this.end(slot)
      } else if (words[at + FLAGS] & SKIP_TICK) {
        words[at + FLAGS] &= BACK
      } else {
        particle.setOwner(owner)
        particle.at = at
        floats[at + PREVIOUS_POSITION] = particle.x
        floats[at + PREVIOUS_POSITION + 1] = particle.y
        particle.age++
        if (run(particle, world) === false) this.end(slot)
      }
    }
    ring.trim()
  }

  /** Adds to every velocity, in pixels a tick. */
  push(ax: number, ay: number): void {
    const { ring } = this
    const { floats } = this.column
    for (let index = 0; index < ring.span; index++) {
      const at = ring.slotAt(index) * STRIDE
      floats[at + VX] += ax
      floats[at + VY] += ay
    }
    this.version++
  }

  /** Ends the particles of one owner, or the unowned. */
  clear(owner: ClonkOwner | undefined): void {
    const { ring } = this
    for (let index = 0; index < ring.span; index++) {
      const slot = ring.slotAt(index)
      if (ring.owner[slot] !== FREE && this.owners.list[ring.owner[slot]] === owner) this.end(slot)
    }
    ring.trim()
    this.version++
  }

  /** Removes every particle, when the definition has been replaced. */
  empty(): void {
    this.ring.clear()
    this.version++
  }

  /** Binds a cursor to the pool's arrays, which are replaced when the pool grows. */
  bind(reader: Particle): Particle {
    reader.floats = this.column.floats
    reader.words = this.column.words
    return reader
  }

  /** Points a bound cursor at a living slot. */
  read(slot: number, reader: Particle): void {
    reader.setOwner(this.owners.list[this.ring.owner[slot]])
    reader.at = slot * STRIDE
  }

  private end(slot: number): void {
    this.owners.release(this.ring.owner[slot])
    this.ring.release(slot)
  }
}
