import { Bounds } from '@react-three/drei'
import { FlightControls, type FlightControlsRef, type FlightControlsProps } from 'r3f-particle-kit/weather'
import { createRef } from 'react'
import { Quaternion, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { mount } from '../support/mount.js'

const quarter = Math.PI / 2
const about = (x: number, y: number, z: number, angle = quarter) =>
  new Quaternion().setFromAxisAngle(new Vector3(x, y, z), angle)

const key = (type: 'keydown' | 'keyup', code: string, on: EventTarget = window, init = {}) =>
  on.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true, ...init }))

/** A camera at the origin, facing −z, that turns a quarter a second about each axis. */
async function takeOff(props: FlightControlsProps = {}) {
  const ref = createRef<FlightControlsRef>()
  const rates = { pitchRate: quarter, yawRate: quarter, rollRate: quarter }
  const controls = (more = {}) => <FlightControls ref={ref} speed={0} {...rates} {...props} {...more} />
  const view = await mount(controls(), { camera: { position: [0, 0, 0], rotation: [0, 0, 0] }, strict: true })
  const { camera, gl } = view.state
  return {
    view,
    ref,
    camera,
    controls,
    off: (expected = new Quaternion()) => camera.quaternion.angleTo(expected),
    hold(codes: string, seconds = 1, hz = 60) {
      for (const code of codes.split(' ')) key('keydown', code)
      view.run(seconds, hz)
      for (const code of codes.split(' ')) key('keyup', code)
    },
    point: (type: string, clientX: number, clientY: number, init: PointerEventInit = {}) =>
      gl.domElement.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, ...init })),
  }
}

describe('flight', () => {
  test('goes straight ahead at `speed`', async () => {
    const { view, camera } = await takeOff({ speed: 3 })
    view.run(2)
    expect(camera.position.distanceTo(new Vector3(0, 0, -6))).toBeCloseTo(0, 9)
  })

  test("goes on under drei's <Bounds clip>, which updates the default controls with no delta", async () => {
    const { view, camera, controls } = await takeOff({ speed: 3, makeDefault: true })
    await view.update(
      <>
        {controls()}
        <Bounds clip>
          <mesh>
            <boxGeometry />
          </mesh>
        </Bounds>
      </>,
    )
    view.run(2)
    expect(camera.position.distanceTo(new Vector3(0, 0, -6))).toBeCloseTo(0, 9)
  })

  test("lets drei's <Bounds fit> aim the camera", async () => {
    const { view, camera, controls } = await takeOff({ makeDefault: true })
    await view.update(
      <>
        {controls()}
        <Bounds fit>
          <mesh position={[9, 0, 0]}>
            <boxGeometry />
          </mesh>
        </Bounds>
      </>,
    )
    view.run(2)
    expect(camera.getWorldDirection(new Vector3()).x).toBeCloseTo(1, 6)
  })

  test('four quarter turns about any axis restore the heading, and it stays once the keys are up', async () => {
    const { view, hold, off } = await takeOff()
    const turns = { ArrowUp: about(1, 0, 0), KeyA: about(0, 1, 0), ArrowRight: about(0, 0, -1) }
    for (const [code, first] of Object.entries(turns)) {
      hold(code)
      view.run(1)
      expect(off(first)).toBeCloseTo(0, 6)
      for (let turn = 1; turn < 4; turn++) hold(code)
      expect(off()).toBeCloseTo(0, 6)
    }
  })

  test('pitch then roll differs from roll then pitch, as the quaternions say', async () => {
    const { camera, hold, off } = await takeOff()
    hold('ArrowUp')
    hold('ArrowLeft')
    expect(off(new Quaternion(0.5, -0.5, 0.5, 0.5))).toBeCloseTo(0, 6)
    camera.quaternion.identity()
    hold('ArrowLeft')
    hold('ArrowUp')
    expect(off(new Quaternion(0.5, 0.5, 0.5, 0.5))).toBeCloseTo(0, 6)
  })

  test('a loop is a circle of radius speed / rate, even at 10 frames a second', async () => {
    const { camera, hold } = await takeOff({ speed: Math.PI })
    hold('ArrowUp', 2, 10)
    expect(camera.position.distanceTo(new Vector3(0, 4, 0))).toBeCloseTo(0, 6)
    hold('ArrowUp', 2, 10)
    expect(camera.position.length()).toBeCloseTo(0, 6)
  })

  test('a corkscrew ends in the same place at 20 and 144 frames a second', async () => {
    const { camera, hold, off } = await takeOff({ speed: 10 })
    const [slow, fast] = [20, 144].map((hz) => {
      camera.position.set(0, 0, 0)
      camera.quaternion.identity()
      hold('ArrowUp ArrowLeft', 1, hz)
      expect(off(about(Math.SQRT1_2, 0, Math.SQRT1_2, quarter * Math.SQRT2))).toBeCloseTo(0, 6)
      return camera.position.clone()
    })
    expect(slow.distanceTo(fast)).toBeCloseTo(0, 9)
  })

  test('the keys change the speed within its limits, and only a new `speed` resets it', async () => {
    const { view, ref, camera, hold, controls } = await takeOff({ speed: 1, acceleration: 4, maxSpeed: 2 })
    hold('KeyW', 1, 10)
    // A quarter of a second at a mean of 1.5, then three quarters at 2.
    expect(camera.position.z).toBeCloseTo(-1.875, 9)
    await view.update(controls({ yawRate: 1 }))
    expect(ref.current!.speed).toBeCloseTo(2, 9)
    hold('KeyS')
    expect(ref.current!.speed).toBeCloseTo(0, 9)
    await view.update(controls({ speed: 1.5 }))
    expect(ref.current!.speed).toBe(1.5)
  })
})

describe('input', () => {
  test('remapped keys steer and the ones they replace do not', async () => {
    const { hold, off } = await takeOff({ keys: { pitchUp: 'KeyS' } })
    hold('ArrowUp')
    expect(off()).toBe(0)
    hold('KeyS')
    expect(off(about(1, 0, 0))).toBeCloseTo(0, 6)
  })

  test('losing focus releases the keys', async () => {
    const { view, off } = await takeOff()
    key('keydown', 'ArrowUp')
    view.run(1)
    window.dispatchEvent(new Event('blur'))
    view.run(1)
    expect(off(about(1, 0, 0))).toBeCloseTo(0, 6)
  })

  test('typing in an input and browser shortcuts neither steer nor are swallowed', async () => {
    const { view, off } = await takeOff()
    const input = document.body.appendChild(document.createElement('input'))
    expect(key('keydown', 'ArrowUp', input)).toBe(true)
    expect(key('keydown', 'KeyD', window, { ctrlKey: true })).toBe(true)
    input.remove()
    view.run(1)
    expect(off()).toBe(0)
  })

  test('a drag pitches until it ends, and a second finger rolls', async () => {
    const { view, point, off } = await takeOff()
    const finger = (pointerId: number) => ({ pointerId, pointerType: 'touch' })
    point('pointerdown', 30, 60, finger(1))
    point('pointermove', 30, 0, finger(1))
    view.run(1)
    point('pointermove', 30, 60, finger(1))
    point('pointerdown', 60, 30, finger(2))
    point('pointermove', 0, 30, finger(2))
    view.run(1)
    point('pointerup', 0, 30, finger(2))
    view.run(1)
    expect(off(about(1, 0, 0).multiply(about(0, 0, 1)))).toBeCloseTo(0, 6)
  })

  test('disabled or unmounted, it leaves the camera and the keys alone', async () => {
    const { view, camera, controls } = await takeOff({ speed: 1 })
    for (const scene of [controls({ enabled: false }), null]) {
      await view.update(scene)
      expect(key('keydown', 'ArrowUp')).toBe(true)
      view.run(1)
      expect(camera.position.length()).toBe(0)
    }
  })

  test('a misspelt action is reported and the last good settings fly on', async () => {
    const onError = vi.fn()
    const { view, camera, controls } = await takeOff({ speed: 1, onError })
    await view.update(controls({ speed: 9, keys: { pitchup: 'KeyI' } }))
    view.run(1)
    expect(onError).toHaveBeenCalledOnce()
    expect(onError.mock.calls[0][0].message).toMatch(/keys.pitchup.*did you mean "pitchUp"/)
    expect(camera.position.z).toBeCloseTo(-1, 9)
  })
})
