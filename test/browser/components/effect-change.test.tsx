import { Effect } from 'r3f-particle-kit'
import { expect, test } from 'vitest'
import { mount } from '../support/mount.js'
import { dot, handleRef } from './support.js'

function effects() {
  const ref = handleRef()
  return { ref, effect: (...layers) => <Effect ref={ref} effect={{ version: 1, layers }} /> }
}

test('a layer that keeps its name fires its burst along with the new layers', async () => {
  const { ref, effect } = effects()
  const scene = await mount(effect({ name: 'smoke', rate: 0 }))
  scene.run(1)
  await scene.update(
    effect({ name: 'smoke', bursts: [{ count: 5 }] }, { name: 'flash', bursts: [{ count: 2 }] }),
  )
  scene.run(0.1)
  expect(ref.current.alive).toBe(7)
})

test('layers are drawn in the order of the list, whatever order they came in, and keep their particles', async () => {
  const { ref, effect } = effects()
  const [red, blue] = [
    { name: 'red', ...dot, color: 'red' },
    { name: 'blue', ...dot, color: 'blue' },
  ]
  const scene = await mount(effect(red), { strict: true })
  scene.run(1)
  const onTop = () => {
    const [r, , b] = scene.run().at(32, 32)
    return r > b ? 'red' : 'blue'
  }
  await scene.update(effect(blue, red))
  expect(onTop()).toBe('red')
  await scene.update(effect(red, blue))
  expect(onTop()).toBe('blue')
  expect(ref.current.snapshot().map(({ age }) => age > 1)).toEqual([true, false])
  expect(ref.current.children).toHaveLength(2)
})

test('a layer that joins a stopped effect is stopped too', async () => {
  const { ref, effect } = effects()
  const scene = await mount(effect({ name: 'a', rate: 0 }))
  ref.current.stop()
  await scene.update(effect({ name: 'a', rate: 0 }, { name: 'b', rate: 100 }))
  scene.run(0.5)
  expect(ref.current.alive).toBe(0)
})

test('taking the preset away puts the effect out', async () => {
  const ref = handleRef()
  const scene = await mount(<Effect ref={ref} preset="campfire" />)
  expect(scene.run(0.1).find().count).toBeGreaterThan(0)
  await scene.update(<Effect ref={ref} />)
  expect([scene.run().find().count, ref.current.alive]).toEqual([0, 0])
})
