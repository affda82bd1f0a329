import type { ClonkParticle } from '../functions/types.js'
import { FREE } from '../../simulation/pool/owner.js'
import { createSprite } from '../functions/sprite.js'
import { Particle } from './particle.js'
import type { Population } from './population.js'
import { BACK, FLAGS, ID, STRIDE } from './slot.js'
import type { Surroundings } from './surroundings.js'

/** One particle, in the game's pixels and ticks. Position and velocity include those of an owner it is attached to. */
export interface ClonkSnapshot extends Pick<
  ClonkParticle,
  'x' | 'y' | 'vx' | 'vy' | 'a' | 'b' | 'age' | 'owner'
> {
  /** Rises with each attempt to create one. */
  id: number
  name: string
  /** The column of the image; for smoke, which of its 16 pictures. */
  frame: number
  /** As drawn: clockwise, in degrees. */
  angle: number
  halfWidth: number
  halfHeight: number
  back: boolean
}

export function snapshotOf(population: Population, world: Surroundings): ClonkSnapshot[] {
  const { ring, kind, column } = population
  const particle = population.bind(new Particle(kind, world))
  const sprite = createSprite()
  const list: ClonkSnapshot[] = []
  for (let index = 0; index < ring.span; index++) {
    const slot = ring.slotAt(index)
    if (ring.owner[slot] === FREE) continue
    population.read(slot, particle)
    kind.draw.run(particle, sprite)
    const { anchor, a, b, age, owner } = particle
    list.push({
      id: column.words[slot * STRIDE + ID] >>> 0,
      name: kind.definition.name,
      x: particle.x + anchor.x,
      y: particle.y + anchor.y,
      vx: particle.vx + anchor.vx,
      vy: particle.vy + anchor.vy,
      a,
      b,
      age,
      frame: kind.draw.name === 'Smoke' ? 4 * sprite.column + sprite.row : particle.frame,
      angle: sprite.angle,
      halfWidth: sprite.halfWidth,
      halfHeight: sprite.halfHeight,
      owner,
      back: (column.words[slot * STRIDE + FLAGS] & BACK) !== 0,
    })
  }
  return list
}
