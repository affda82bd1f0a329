import { Bounds, OrthographicCamera, useBounds, View, type BoundsApi } from '@react-three/drei'
import { createRef, type RefObject } from 'react'
import { ParticleField, type ParticleFieldRef } from 'r3f-particle-kit'
import { PlaneGeometry } from 'three'
import { Reflector } from 'three/addons/objects/Reflector.js'
import { expect, onTestFinished, test } from 'vitest'
import { BLUE, Dot, easel, edges, expectNear, perspective, RED, white } from './fixtures.js'

test('a mirror shows the far side of a field, in its own order and with its own soft edges', async () => {
  const { draw, run } = await easel(perspective)
  // Mid grey leaves the reflected colours as they are.
  const mirror = new Reflector(new PlaneGeometry(20, 20), {
    color: '#bcbcbc',
    textureWidth: 64,
    textureHeight: 64,
    multisample: 0,
  })
  const field = createRef<ParticleFieldRef>()
  await draw(
    <>
      <primitive object={mirror} position-z={-5} />
      <ParticleField ref={field} size={1} speed={0} texture={white} sort="depth" depthFade={1} />
      <mesh position={[1.5, 0.5, 0.25]}>
        <boxGeometry args={[1, 0.75, 0.1]} />
        <meshBasicMaterial color="black" />
      </mesh>
    </>,
  )
  field.current!.emit(1, { position: [1.5, 0, 1.3], color: 'red' })
  field.current!.emit(1, { position: [1.5, 0, -0.3], color: 'blue' })
  const picture = run()
  // The reflection is twice as far away, so half as far from the middle.
  expect(picture.at(58, 36)).toEqual(RED)
  expectNear(picture.at(44, 34), BLUE, 2)
  // Half a unit in front of the black box, half the light is left: 188 in sRGB.
  expectNear(picture.at(44, 29), [0, 0, 188, 255], 2)
})

test("each of drei's views draws its own field at its own scale", async () => {
  const { draw, run, state } = await easel()
  const { left, top } = state.gl.domElement.getBoundingClientRect()
  const pane = (x: number) => {
    const element = document.body.appendChild(document.createElement('div'))
    element.style.cssText = `position: fixed; left: ${left + x}px; top: ${top}px; width: 32px; height: 64px`
    onTestFinished(() => element.remove())
    return { current: element } as RefObject<HTMLElement>
  }
  await draw(
    [4, 8].map((zoom, i) => (
      <View key={zoom} track={pane(32 * i)}>
        <OrthographicCamera makeDefault position-z={10} zoom={zoom} />
        <Dot texture={white} color={i ? 'blue' : 'red'} />
      </View>
    )),
  )
  const picture = run(0.05)
  expect(picture.find(([red]) => red > 127)).toMatchObject({ left: 12, width: 8, height: 8 })
  expect(picture.find(([, , blue]) => blue > 127)).toMatchObject({ left: 40, width: 16, height: 16 })
})

test("drei's Bounds finds the particles", async () => {
  const { draw } = await easel()
  let bounds: BoundsApi | undefined
  const Probe = () => ((bounds = useBounds()), null)
  const picture = await draw(
    <Bounds>
      <Dot velocity={[1, 0, 0]} />
      <Probe />
    </Bounds>,
    1,
  )
  expect(edges(picture)).toEqual([32, 16, 64, 48])
  expectNear([...bounds!.refresh().getSize().center], [1, 0, 0], 1e-4)
})
