import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createClonkWorld, parseParticleDefinition } from '../../../src/clonk/index.js'
import { definitionOf } from './one-kind.js'

test('a definition plays with nothing but the size of its image', () => {
  const world = createClonkWorld()
  world.define(definitionOf(''), { width: 8, height: 8 })
  world.createParticle('P', 0, 0, 10)
  world.tick()
  expect(world.snapshot()).toMatchObject([{ name: 'P', x: 1, y: 0, frame: 0 }])
})

// The game's own definitions are not freely licensed, so they are tried only where a copy lies beside the project.
const samples = new URL('../../../../shared/clonk-samples/', import.meta.url)

if (existsSync(samples)) {
  test("the game's own definitions load without a warning and play", () => {
    const folders = readdirSync(samples).filter((name) =>
      existsSync(new URL(`${name}/Particle.txt`, samples)),
    )
    expect(folders.length).toBeGreaterThan(0)
    for (const folder of folders) {
      const read = (file: string) => readFileSync(new URL(`${folder}/${file}`, samples))
      const { definition, warnings } = parseParticleDefinition(read('Particle.txt'))
      expect(warnings, folder).toEqual([])
      const png = read('Graphics.png')
      const world = createClonkWorld({
        seed: 1,
        wind: 30,
        width: 400,
        height: 300,
        isSolid: (_x, y) => y > 250,
      })
      world.define(definition, { width: png.readUInt32BE(16), height: png.readUInt32BE(20) })
      world.castParticles(definition.name, 10, 40, 200, 150, 50, 100)
      expect(world.alive, folder).toBe(10)
      for (let tick = 1; tick <= 200; tick++) {
        world.tick()
        const broken = world
          .snapshot()
          .filter((p) => p.age !== tick || !Number.isFinite(p.x + p.y + p.frame + p.angle))
        expect(broken, folder).toEqual([])
      }
    }
  })
}
