import { expect, test } from 'vitest'
import { registerDrawFunction, registerParticleFunction } from '../../../src/clonk/index.js'
import { definitionOf, oneKind } from './one-kind.js'

test('a registered function is unknown before and found in any case after', () => {
  expect(() => definitionOf('ExecFn=idle')).toThrow(/"idle" is not a known function/)
  registerParticleFunction('Idle', () => {})
  expect(definitionOf('ExecFn=idle').execFn).toBe('Idle')
})

test('registered functions keep data, call the built-in ones and end the particle', () => {
  registerParticleFunction('Charge', (particle) => void (particle.data = 3))
  registerParticleFunction('Spend', (particle, world) => {
    particle.x += world.windAt(0, 0)
    return --particle.data > 0 && particle.run('StdExec')
  })
  const { world, life } = oneKind('InitFn=Charge ExecFn=Spend', { wind: 5 })
  world.createParticle('P', 0, 0, 0, 10)
  expect(life()).toMatchObject([0, 1, 2].map((age) => ({ age, x: 5 * age, y: age })))
})

test('an InitFn that refuses every particle creates none, and the cast ends', () => {
  const { world } = oneKind('InitFn=Die MaxCount=10')
  expect([world.castParticles('P', 1e12), world.alive]).toEqual([true, 0])
})

test('registering a name again reaches living particles', () => {
  registerParticleFunction('Walk', (particle) => void (particle.x += 1))
  const { world, after } = oneKind('ExecFn=Walk')
  world.createParticle('P')
  world.tick()
  registerParticleFunction('Walk', (particle) => void (particle.x += 10))
  expect(after(1).x).toBe(11)
})

test('a CollisionFn may create particles, which appear once the tick is over', () => {
  registerParticleFunction('Splash', ({ x }) => !world.castParticles('P', 100, 0, x, -5))
  const { world } = oneKind('CollisionFn=Splash VertexCount=1', { isSolid: (_x, y) => y > 0 })
  for (const x of [1, 2]) world.createParticle('P', x, 0, 0, 10)
  world.tick()
  expect(world.snapshot()).toMatchObject(
    Array.from({ length: 200 }, (_, i) => ({ x: i < 100 ? 1 : 2, age: 0 })),
  )
})

test('the world is still usable after a function has thrown', () => {
  registerParticleFunction('Fussy', (particle) => {
    if (particle.x === 1) throw new Error('fussy')
  })
  const { world, after } = oneKind('ExecFn=Fussy')
  world.createParticle('P', 1)
  expect(world.tick).toThrow('fussy')
  world.clearParticles()
  world.createParticle('P', 2)
  expect(after(1)).toMatchObject({ x: 2, age: 1 })
})

test('a registered DrawFn changes the sprite that Std would draw', () => {
  registerDrawFunction('Spin', (particle, sprite) => void (sprite.angle += 10 * particle.age))
  const { world, after } = oneKind('DrawFn=Spin RByV=1')
  world.createParticle('P', 0, 0, 10, 0, 40)
  expect(after(3)).toMatchObject({ angle: 120, halfWidth: 4 })
})

test('a built-in name, a bad name and a missing function are refused', () => {
  expect(() => registerParticleFunction('stdexec', () => {})).toThrow(/built in/)
  expect(() => registerDrawFunction('', () => {})).toThrow(/not a name/)
  expect(() => registerDrawFunction('Late', undefined as never)).toThrow(/not a function/)
})
