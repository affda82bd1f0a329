import { createRef } from 'react'
import { HalfFloatType, PointLight, WebGLRenderTarget } from 'three'
import * as webgl from 'r3f-particle-kit'
import * as webgpu from 'r3f-particle-kit/webgpu'
import { describe, expect, test, vi } from 'vitest'
import { expectNear } from '../browser/look/fixtures.js'
import { mount } from '../browser/support/mount.js'
import type { Picture } from '../browser/support/picture.js'
import { mountGpu } from './support/mount.js'
import { nextShadows } from './support/renderers.js'

const wall = (
  <mesh position-z={-1}>
    <planeGeometry args={[9, 9]} />
    <meshLambertMaterial />
  </mesh>
)

/** A red square from 0 to 0.5 in x and y, on blue. */
const square = (
  <>
    <color attach="background" args={['blue']} />
    <mesh position={[0.25, 0.25, -1]}>
      <planeGeometry args={[0.5, 0.5]} />
      <meshBasicMaterial color="red" />
    </mesh>
  </>
)
const lens = { count: 1, size: 3.5, softness: 0, distortion: 0.5 }

function redEdges(picture: Picture) {
  const { left, top, right, bottom } = picture.find(([r, , b]) => r > b)
  return [left, top, right, bottom]
}

describe.each([
  ['WebGLRenderer', webgl.Emitter, mount],
  ['WebGPURenderer', webgpu.Emitter, mountGpu],
])('on a %s', (_name, Emitter, mountOn) => {
  test('the brightest particles light a wall as point lights in their places do', async () => {
    const ref = createRef<webgl.EmitterRef>()
    const view = await mountOn(
      <>
        {wall}
        <pointLight position={[-1, 0, 0]} color="lime" intensity={1.5} distance={5} />
        <pointLight position={[1, 1, 0]} color="red" intensity={1.5} distance={5} />
      </>,
    )
    const expected = view.run(0)
    await view.update(
      <>
        {wall}
        <Emitter
          ref={ref}
          position-x={3}
          rate={0}
          speed={0}
          size={0}
          lifetime={1}
          opacityOverLife={[1, 0]}
          light={{ intensity: 2, distance: 5, max: 2 }}
        />
      </>,
    )
    await nextShadows()
    expect(view.run(0).find().count).toBe(0)
    const lights = view.state.scene.getObjectsByProperty('isPointLight', true)
    expect(lights).toEqual([expect.any(PointLight), expect.any(PointLight)])
    ref.current!.emit(1, { position: [0, -1, 0], color: 'white', opacity: 0.1 })
    ref.current!.emit(1, { position: [1, 1, 0], color: 'red' })
    ref.current!.emit(1, { position: [-1, -0.25, 0], velocity: [0, 1, 0], color: 'lime' })
    await nextShadows()
    expect(view.run(0.25, 20).distanceTo(expected)).toBeLessThan(0.1)
    await nextShadows()
    expect(view.run(1, 10).find().count).toBe(0)
    expect(view.state.scene.getObjectsByProperty('isPointLight', true)).toEqual(lights)
    await view.update(wall)
    expect(lights.map((light) => light.parent!.parent)).toEqual([null, null])
  })

  test('a distortion of a half shows the scene twice as large about the particle, whatever its blending', async () => {
    const view = await mountOn(
      <>
        {square}
        <Emitter {...lens} blending="additive" />
      </>,
    )
    const picture = view.run()
    expectNear(redEdges(picture), [32, 16, 48, 32])
    expect([picture.at(20, 40), picture.at(40, 24)]).toEqual([
      [0, 0, 255, 255],
      [255, 0, 0, 255],
    ])
  })
})

test('the first spark links no program', async () => {
  const ref = createRef<webgl.EmitterRef>()
  const view = await mount(
    <>
      {wall}
      <webgl.Emitter ref={ref} rate={0} light={{}} />
    </>,
  )
  view.run()
  const link = vi.spyOn(view.state.gl.getContext(), 'linkProgram')
  ref.current!.emit(3)
  expect(view.run().find().count).toBeGreaterThan(1000)
  expect(link).not.toHaveBeenCalled()
})

test('distortion bends a scene that is drawn to a target, multisampled or not', async () => {
  const view = await mount(
    <>
      {square}
      <webgl.Emitter {...lens} />
    </>,
    { gl: { antialias: true } },
  )
  expectNear(redEdges(view.run()), [32, 16, 48, 32])
  const { gl, scene, camera } = view.state
  for (const samples of [0, 4]) {
    const target = new WebGLRenderTarget(64, 64, { samples, type: HalfFloatType })
    gl.setRenderTarget(target)
    gl.render(scene, camera)
    gl.setRenderTarget(null)
    const pixel = new Uint16Array(4)
    gl.readRenderTargetPixels(target, 45, 45, 1, 1, pixel)
    // 0x3c00 is 1 as a half float.
    expect([...pixel], `${samples} samples`).toEqual([0x3c00, 0, 0, 0x3c00])
  }
  expect(gl.getContext().getError()).toBe(0)
})
