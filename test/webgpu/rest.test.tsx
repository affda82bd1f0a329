import type { EmitterProps } from 'r3f-particle-kit'
import { BoxGeometry, MeshBasicMaterial } from 'three'
import { describe, expect, test } from 'vitest'
import { paths, twinEasel } from './support/renderers.js'

const geometry = new BoxGeometry(1, 0.3, 0.1)
const material = new MeshBasicMaterial()
const G = 10
const SPIN = 3

describe.each(paths)('on $name', (path) => {
  const floor = { type: 'plane', restitution: 0.5, friction: 0.5 } as const
  const Stick = (props: EmitterProps) => (
    <path.kit.Emitter
      {...{ bursts: [{ time: 0, count: 1 }], speed: 0, size: 3, lifetime: 9, geometry, lit: false }}
      forces={[{ type: 'gravity', acceleration: [0, -G, 0] }]}
      colliders={[floor]}
      angularVelocity={[0, 0, SPIN]}
      simulate={path.simulate}
      {...props}
    />
  )
  const twin = (seconds: number) => <mesh {...{ geometry, material }} scale={3} rotation-z={SPIN * seconds} />
  // A compute shader knows only in which step a particle stops.
  const [rates, alike] = path.simulate === 'cpu' ? [[20, 144], 0.03] : [[144], 0.25]

  test('a particle stops turning at the moment it comes to rest, and not without a collider under it', async () => {
    const { draw, differs } = await twinEasel(path, null, {})
    for (const hz of rates) {
      // A fall of 0.4 s, and bounces of 0.4 s, 0.2 s and so on.
      const dropped = await draw(<Stick position-y={0.8} />, 1.5, hz)
      expect.soft(await differs(dropped, twin(1.2)), `dropped, at ${hz}`).toBeLessThan(alike)
      // Friction takes 5 units a second from its speed each second.
      const slid = await draw(<Stick position={[-(3.1 ** 2) / 10, 3e-5, 0]} velocity={[3.1, 0, 0]} />, 1, hz)
      expect.soft(await differs(slid, twin(0.62)), `slid, at ${hz}`).toBeLessThan(alike)
    }
    const afloat = await draw(<Stick forces={[]} colliders={[{ ...floor, position: [0, -1, 0] }]} />, 0.5)
    expect(await differs(afloat, twin(0.5))).toBeLessThan(0.03)
  })
})
