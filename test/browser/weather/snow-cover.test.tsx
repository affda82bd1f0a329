import { Emitter, ParticleField, particleStore, type EmitterRef } from 'r3f-particle-kit'
import { SnowCover, type SnowCoverProps, type SnowCoverRef } from 'r3f-particle-kit/weather'
import { createRef, type ReactNode } from 'react'
import { PlaneGeometry } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { mount, type MountOptions } from '../support/mount.js'

/** From straight above: x and z run from −2 to 2, at 16 pixels a unit. */
const overhead: MountOptions = {
  orthographic: true,
  camera: { position: [0, 10, 0], rotation: [-Math.PI / 2, 0, 0], zoom: 16 },
}

/** A cover of 4 × 4 units, with an emitter that drops flakes on request. */
async function snowOn(props: SnowCoverProps = {}, more?: ReactNode, options = overhead) {
  const cover = createRef<SnowCoverRef>()
  const flakes = createRef<EmitterRef>()
  const scene = (changes: SnowCoverProps = {}) => (
    <>
      <directionalLight position={[1, 1, 0.5]} intensity={2} />
      <SnowCover ref={cover} size={[4, 4]} resolution={41} flakeVolume={0.001} {...props} {...changes}>
        <Emitter ref={flakes} rate={0} speed={0} velocity={[0, -5, 0]} lifetime={10} />
        {more}
      </SnowCover>
    </>
  )
  const view = await mount(scene(), { strict: true, ...options })
  return {
    view,
    scene,
    cover: cover.current!,
    flakes: flakes.current!,
    drop: (count: number, x: number, z: number) => flakes.current!.emit(count, { position: [x, 3, z] }),
  }
}

describe('falling snow', () => {
  test('is removed where it lands; its volume is what landed, and none lies where none fell', async () => {
    const { view, cover, flakes, drop } = await snowOn({ position: [10, 1, 0] })
    drop(40, 11, -1)
    drop(7, 13, 0)
    view.run(2)
    expect(flakes.alive).toBe(7)
    expect(cover.volume).toBeCloseTo(0.04, 9)
    // A flake spreads over a radius of 4 ∛0.001, and a mound is higher than a disc of the same volume.
    expect(cover.depthAt(11, -1)).toBeGreaterThan(0.04 / (Math.PI * 0.4 ** 2))
    for (const [x, z] of [
      [9, -1],
      [11, 1],
      [10, 0],
      [11.7, -1],
    ])
      expect(cover.depthAt(x, z)).toBe(0)
  })

  test('lands on the ground, and later on the snow that lies there', async () => {
    const landings: number[] = []
    const probe = createRef<EmitterRef>()
    const { view, cover, drop } = await snowOn(
      { height: (x) => 0.2 * x },
      <Emitter
        ref={probe}
        rate={0}
        velocity={[0, -5, 0]}
        onCollide={({ position }) => landings.push(position[1])}
      />,
    )
    const measure = () => {
      probe.current!.emit(1, { position: [1, 2, 0] })
      view.run(0.5)
    }
    measure()
    drop(200, 1, 0)
    view.run(6)
    const depth = cover.depthAt(1, 0)
    measure()
    expect(depth).toBeGreaterThan(0.3)
    expect(landings).toEqual([expect.closeTo(0.2, 2), expect.closeTo(0.2 + depth, 2)])
  })

  test('comes from shared and local fields too', async () => {
    const burst = { bursts: [{ time: 0, count: 10 }], velocity: [0, -5, 0] } as const
    const { view, cover } = await snowOn(
      {},
      <>
        <ParticleField {...burst}>
          <Emitter position={[1, 2, 1]} />
        </ParticleField>
        <Emitter {...burst} space="local" position={[-1, 2, -1]} />
      </>,
    )
    view.run(1)
    expect(cover.volume).toBeCloseTo(0.02, 9)
    expect(cover.depthAt(-1, -1)).toBeCloseTo(cover.depthAt(1, 1), 4)
  })

  test('goes on landing after `clear` and a change of resolution, and melts when tuned to', async () => {
    const { view, scene, cover, drop } = await snowOn({ name: 'yard' })
    drop(10, 0, 0)
    view.run(1)
    expect(cover.clear().volume).toBe(0)
    drop(5, 0, 0)
    await view.update(scene({ resolution: 20 }))
    view.run(1)
    expect(cover.volume).toBeCloseTo(0.005, 9)
    particleStore.getState().tune('yard', { melt: 1 })
    view.run(1)
    expect(cover.volume).toBe(0)
  })
})

describe('the surface', () => {
  test('whitens as it deepens, and a footprint bares it again', async () => {
    const { view, cover, drop } = await snowOn({ groundColor: 'black', resolution: 9, coverDepth: 0.04 })
    const bare = view.run().centre[0]
    const shades = [6, 20].map((count) => {
      drop(count, 0, 0)
      return view.run(1).centre[0]
    })
    expect(shades[0]).toBeGreaterThan(bare + 10)
    expect(shades[1]).toBeGreaterThan(shades[0] + 10)
    cover.stamp(0, 0, 1.5)
    expect(view.run().centre[0]).toBe(bare)
  })

  test('is displaced and lit as a standard mesh of the same shape is', async () => {
    const slanted = { camera: { position: [0, 1.5, 4] as const, fov: 50 } }
    const ground = { groundColor: 'white', height: (x: number, z: number) => 0.3 * Math.sin(x + z) }
    const { view, cover, drop } = await snowOn(ground, null, slanted)
    const bare = view.run()
    drop(1500, 0, 0)
    const heaped = view.run(8)

    const geometry = new PlaneGeometry(4, 4, 40, 40).rotateX(-Math.PI / 2)
    const { position } = geometry.attributes
    for (let i = 0; i < position.count; i++)
      position.setY(i, cover.heightAt(position.getX(i), position.getZ(i)))
    geometry.computeVertexNormals()
    await view.update(
      <>
        <directionalLight position={[1, 1, 0.5]} intensity={2} />
        <mesh geometry={geometry}>
          <meshStandardMaterial roughness={0.9} />
        </mesh>
      </>,
    )
    expect(heaped.distanceTo(bare)).toBeGreaterThan(4)
    expect(heaped.distanceTo(view.run())).toBeLessThan(0.3)
  })

  test('uploads only the texels round a change, and nothing at rest', async () => {
    const { view, drop } = await snowOn({ resolution: 101, flakeVolume: 1e-7 })
    view.run()
    const gl = view.state.gl.getContext() as WebGL2RenderingContext
    const uploads = vi.spyOn(gl, 'texSubImage2D')
    const texels = () =>
      (uploads.mock.calls.splice(0) as unknown as number[][])
        .filter((call) => call[7] === gl.HALF_FLOAT)
        .reduce((sum, call) => sum + call[4] * call[5], 0)
    drop(1, 0.4, 0.4)
    view.run(0)
    texels()
    view.run(1)
    // 3 × 3 depths, and the ring of normals round them.
    expect(texels()).toBe(25)
    view.run(1)
    expect(texels()).toBe(0)
  })
})
