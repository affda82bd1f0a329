import { waitFor } from '@testing-library/react'
import { registerParticleFunction, type ClonkParticlesRef } from 'r3f-particle-kit/clonk'
import { expect, test, vi } from 'vitest'
import { source, stage } from './stage.js'

test('a tick is 28 ms at any frame rate, scaled by timeScale and stopped by paused', async () => {
  const { world, view, change } = await stage({ src: source() })
  const ticksIn = (hz: number) => {
    const before = world.ticks
    view.run(2.8, hz)
    return world.ticks - before
  }
  expect([10, 30, 60, 240].map(ticksIn)).toEqual([100, 100, 100, 100])
  await change({ timeScale: 0.5 })
  expect(ticksIn(60)).toBe(50)
  await change({ paused: true })
  expect(ticksIn(60)).toBe(0)
})

test('sprites move evenly between ticks, or by whole ticks without smooth', async () => {
  const { world, view, change } = await stage({ src: source() })
  world.createParticle('P', 2, 32, 80, 0, 20)
  const quarterTicks = () => Array.from({ length: 6 }, () => view.run(0.007, 1 / 0.007).find().left)
  view.run(0.028, 1 / 0.028)
  expect(quarterTicks()).toEqual([2, 4, 6, 8, 10, 12])
  await change({ smooth: false })
  expect(quarterTicks()).toEqual([16, 24, 24, 24, 24, 32])
})

test('onTick is the script of each tick, and the options are live', async () => {
  const onTick = (world: ClonkParticlesRef) => void (world.ticks === 1 && world.createParticle('P'))
  const { world, view, change } = await stage({ src: source('GravityAcc=100'), gravity: 1, onTick })
  view.run(0.056, 1 / 0.028)
  await change({ gravity: 10 })
  view.run(0.028, 1 / 0.028)
  expect(world.snapshot()).toMatchObject([{ age: 3, vy: 12 }])
})

test('bad props, bad calls and throwing functions are each reported once, and the rest plays on', async () => {
  registerParticleFunction('Broken', () => {
    throw new Error('broken function')
  })
  const src = [source('Name=Bad ExecFn=Broken'), source()]
  const { world, view, errors } = await stage({ src, effectLevel: 999, timeScale: -1 })
  expect(world.createParticle('P', NaN)).toBe(false)
  world.createParticle('Bad')
  world.createParticle('P', 0, 0, 10)
  view.run(0.28, 50)
  expect(world.snapshot()[1].x).toBe(10)
  expect(errors()).toEqual(
    [/^effectLevel/, /^timeScale/, /^x: NaN/, /^broken/].map((cause) => expect.stringMatching(cause)),
  )
})

test('on demand it asks for frames while particles live and then rests', async () => {
  const { world, view } = await stage({ src: source('AlphaFade=60') }, null, { frameloop: 'demand' })
  world.createParticle('P', 32, 32, 0, 0, 50)
  await waitFor(() => expect(world.alive).toBe(0), { timeout: 30_000 })
  await waitFor(() => expect(view.state.internal.frames).toBe(0), { timeout: 30_000 })
  const { frame } = view.state.gl.info.render
  await new Promise((resolve) => setTimeout(resolve, 100))
  expect(view.state.gl.info.render.frame).toBe(frame)
})

test('under StrictMode it draws, and unmounting frees what it held', async () => {
  const errors = vi.spyOn(console, 'error')
  const { world, view, draw } = await stage({ src: source() }, null, { strict: true })
  world.createParticle('P', 32, 32, 0, 0, 50)
  expect(draw().find().count).toBe(100)
  const { memory } = view.state.gl.info
  expect(memory).toMatchObject({ geometries: 1, textures: 2 })
  await view.update(null)
  expect(memory).toMatchObject({ geometries: 0, textures: 0 })
  expect(errors).not.toHaveBeenCalled()
})

test('the ref has no define, since only src brings an image to draw', async () => {
  const { world } = await stage({ src: source() })
  expect('define' in world).toBe(false)
})
