import { waitFor } from '@testing-library/react'
import * as main from 'r3f-particle-kit'
import * as slim from 'r3f-particle-kit/slim'
import { expect, test, vi } from 'vitest'
import { mount } from '../support/mount.js'
import { handleRef } from './support.js'

const bare = slim.createParticles([])

test('an empty list has rates, bursts, counts, shapes, closed-form forces and curves, and draws them as the main entry does', async () => {
  const config = {
    ...{ seed: 1, rate: 40, count: 5, bursts: [{ count: 9 }], lifetime: 2, speed: 1, size: 0.4 },
    shape: { type: 'torus', radius: 0.5 },
    forces: [
      { type: 'gravity', acceleration: [0, -1, 0] },
      { type: 'wind' },
      { type: 'drag' },
      { type: 'constant' },
    ],
    colorOverLife: ['yellow', 'red'],
  } as const
  const ours = (await mount(<bare.Emitter {...config} />)).run(1)
  expect(ours.find().count).toBeGreaterThan(200)
  expect(ours.distanceTo((await mount(<main.Emitter {...config} />)).run(1))).toBe(0)
})

test.each([
  [{ forces: [{ type: 'turbulence' }] }, 'forces[0].type', 'turbulence'],
  [{ forces: [{ type: 'custom', apply() {} }] }, 'forces[0].type', 'customForce'],
  [{ colliders: [{ type: 'plane' }] }, 'colliders[0].type', 'planeCollider'],
  [{ shape: { type: 'points', positions: [] } }, 'shape.type', 'pointsShape'],
  [{ trail: {} }, 'trail', 'trail'],
  [{ nearFade: 1 }, 'nearFade', 'depthFade'],
  [{ subEmitters: [] }, 'subEmitters', 'subEmitters'],
  [{ texture: { sprite: 'flame' } }, 'texture', 'flame'],
  [{ preset: 'fire' }, 'preset', 'fire'],
])('%j names the import that it needs, and runs once that is listed', async (props, path, name) => {
  const onError = vi.fn()
  const { Emitter } = slim.createParticles([slim[name]])
  const scene = await mount(
    <>
      <bare.Emitter {...(props as object)} onError={onError} />
      <Emitter {...(props as object)} onError={onError} />
    </>,
  )
  scene.run(0.1)
  expect(onError).toHaveBeenCalledOnce()
  expect(onError.mock.calls[0][0].path).toBe(path)
  expect(onError.mock.calls[0][0].message).toContain(`import { ${name} } from "r3f-particle-kit/slim"`)
})

test.each(Object.keys(main.presets))('%s brings all that it needs', async (name) => {
  const { Effect } = slim.createParticles([slim[name]])
  const [ref, onError] = [handleRef(), vi.fn()]
  const scene = await mount(<Effect ref={ref} preset={name as never} onError={onError} />, {
    width: 8,
    height: 8,
  })
  scene.run(0.1)
  expect(onError.mock.calls).toEqual([])
  expect(ref.current.alive).toBeGreaterThan(0)
})

test('an effect file needs effectFiles', async () => {
  const src = `data:application/json,${JSON.stringify({ version: 1, layers: [{ name: 'a', count: 3 }] })}`
  const { Effect } = slim.createParticles([slim.effectFiles])
  const [ref, onError] = [handleRef(), vi.fn()]
  const scene = await mount(
    <>
      <bare.Effect src={src} onError={onError} />
      <Effect ref={ref} src={src} />
    </>,
  )
  await waitFor(() => expect((scene.run(), ref.current.alive)).toBe(3))
  expect(onError.mock.calls[0][0].message).toContain('import { effectFiles }')
})

test('tune checks a mounted emitter against its own list', async () => {
  const store = slim.createParticleStore()
  const ref = handleRef()
  const scene = await mount(
    <slim.ParticleStoreProvider store={store}>
      <bare.Emitter ref={ref} name="dots" count={1} />
    </slim.ParticleStoreProvider>,
  )
  expect(() => store.getState().tune('dots', { trail: {} })).toThrow('import { trail }')
  store.getState().tune('dots', { count: 4 })
  scene.run()
  expect(ref.current.alive).toBe(4)
})

test.each([['fire'], [undefined], [{ rate: 1 }]])('%j in the list is refused', (item) => {
  expect(() => slim.createParticles([slim.trail, item as never])).toThrow(
    /^features\[1\]: .* is not a feature/,
  )
})
