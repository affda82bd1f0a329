import { FREE } from '../../simulation/pool/ring.js'
import { createSprite } from '../functions/sprite.js'
import type { ClonkOwner } from './owners.js'
import { BACK, FLAGS, ID, Particle, STRIDE } from './particle.js'
import type { Population } from './population.js'
import type { Surroundings } from './surroundings.js'

/** One particle, in the game's pixels and ticks. Position and velocity include those of an owner it is attached to. */
export interface ClonkSnapshot {
  /** Rises with each attempt to create one. */
  id: number
  name: string
  x: number
  y: number
  vx: number
  vy: number
  /** Half-width. */
  a: number
  /** `0xTTRRGGBB`, unsigned. */
  b: number
  /** Ticks run. */
  age: number
  /** The column of the image; for smoke, which of its 16 pictures. */
  frame: number
  /** As drawn: clockwise, in degrees. */
  angle: number
  halfWidth: number
  halfHeight: number
  owner: ClonkOwner | undefined
  back: boolean
}

export function snapshotOf(population: Population, world: Surroundings): ClonkSnapshot[] {
  const { ring, kind, column } = population
  const particle = new Particle(kind, world)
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
