import { createSprite } from '../../src/clonk/functions/sprite.ts'
import { packSprites, SPRITE_STRIDE } from '../../src/clonk/view/pack-sprites.ts'
import { worldOf } from '../../src/clonk/world/create-world.ts'
import { Engine } from '../../src/clonk/world/engine.ts'
import { Particle } from '../../src/clonk/world/particle.ts'

/** A world with `count` particles of one definition, and the work that drawing them does after each tick. */
export function createScene(definition, options, count) {
  const engine = new Engine()
  const world = worldOf(engine)
  world.configure(options)
  world.define({ ...definition, name: 'Bench', maxCount: 2 * count }, { width: 64, height: 64 })
  world.castParticles('Bench', count, 80, 512, 200, 20, 60)
  const population = engine.populations.get('Bench')
  const reader = new Particle(population.kind, engine.surroundings)
  const sprite = createSprite()
  const floats = new Float32Array(count * SPRITE_STRIDE)
  return { world, pack: () => packSprites(population, reader, sprite, floats) }
}
