import { useFrame } from '@react-three/fiber'
import { act } from '@testing-library/react'
import { Emitter } from 'r3f-particle-kit'
import { Suspense, use } from 'react'
import { expect, test } from 'vitest'
import { mount } from '../support/mount.js'
import { handleRef } from './support.js'

const age = (ref) => ref.current.snapshot()[0].age

test('the frame runs once, whichever of the components are mounted or hidden', async () => {
  const ref = handleRef()
  const never = new Promise(() => {})
  const Waits = ({ waits }) => (waits ? use(never) : null) as null
  const tree = (first, waits) => (
    <>
      {first && (
        <Suspense>
          <Emitter />
          <Waits waits={waits} />
        </Suspense>
      )}
      <Emitter ref={ref} count={1} />
    </>
  )
  const scene = await mount(tree(true, false), { strict: true })
  const ages = []
  for (const [first, waits] of [
    [true, false],
    [true, true],
    [true, false],
    [false, false],
  ]) {
    await scene.update(tree(first, waits))
    scene.run(0.5)
    ages.push(+age(ref).toFixed(4))
  }
  expect(ages).toEqual([0.5, 1, 1.5, 2])
})

test('an emitter that a useFrame mounted later starts to move stops lagging behind it', async () => {
  const ref = handleRef()
  const Mover = () => useFrame((_, delta) => void (ref.current.position.x += 6 * delta))
  const tree = (moving) => (
    <>
      <Emitter ref={ref} rate={60} speed={0} />
      {moving && <Mover />}
    </>
  )
  const scene = await mount(tree(false))
  scene.run(0.1)
  await scene.update(tree(true))
  for (let frame = 0; frame < 4; frame++) await act(async () => void scene.run())
  expect(ref.current.snapshot().at(-1).position[0]).toBeCloseTo(0.4, 4)
})

test('frames on demand run in a root that has no event manager', async () => {
  const ref = handleRef()
  const scene = await mount(<Emitter ref={ref} count={1} />, {
    frameloop: 'demand',
    events: () => ({ priority: 0, enabled: false, connected: false }),
  })
  expect(() => scene.run()).not.toThrow()
  expect(ref.current.alive).toBe(1)
})
