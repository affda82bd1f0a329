import { metaQuest3, XRDevice } from 'iwer'
import { VolumetricClouds } from 'r3f-particle-kit/weather'
import { Group } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { page } from 'vitest/browser'
import { mount } from '../support/mount.js'
import { readPicture, type Picture } from '../support/picture.js'
import { Dot, perspective } from './fixtures.js'

test('in a headset, soft particles and clouds look the same whether the rig has moved or the head', async () => {
  // The emulator's picture fills the window.
  const { innerWidth, innerHeight } = window
  await page.viewport(192, 96)
  onTestFinished(() => page.viewport(innerWidth, innerHeight))
  const device = new XRDevice(metaQuest3, { stereoEnabled: true })
  device.installRuntime({ forceInstall: true })
  const { state } = await mount(
    <>
      <mesh position={[5, 2, -4.5]}>
        <planeGeometry args={[3, 1]} />
        <meshBasicMaterial color="blue" />
      </mesh>
      <Dot position={[5, 2, -4]} color="red" depthFade={1} />
      <VolumetricClouds base={5} top={9} scale={4} time={0} steps={8} coverage={0.7} />
      <Dot position={[4, 1, -4]} color="green" />
    </>,
    perspective,
  )
  const { gl, scene, camera } = state
  const rig = new Group().add(camera)
  scene.add(rig)
  state.advance(0)
  gl.xr.enabled = true
  const session = await navigator.xr!.requestSession('immersive-vr', { requiredFeatures: ['local-floor'] })
  await gl.xr.setSession(session)
  const draw = () =>
    new Promise<Picture>((resolve) => {
      gl.xr.setAnimationLoop(() => {
        gl.xr.setAnimationLoop(null)
        state.advance(0)
        resolve(readPicture(gl))
      })
    })
  device.position.set(5, 2, 0)
  const expected = await draw()
  device.position.set(0, 0, 0)
  rig.position.set(5, 2, 0)
  const actual = await draw()
  await session.end()
  const half = expected.width / 2
  // Half a unit before the wall, the red particle is half faded, in each eye.
  const { left, right } = expected.find(
    ([r, g, b]) => Math.abs(r - 128) < 6 && g < 6 && Math.abs(b - 128) < 6,
  )
  expect([left < half, right > half]).toEqual([true, true])
  expect(actual.distanceTo(expected)).toBeLessThan(0.05)
})
