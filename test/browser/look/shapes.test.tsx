import { Emitter, ParticleField, pointsFromText, type EmitterRef } from 'r3f-particle-kit'
import { createRef } from 'react'
import { CanvasTexture, Mesh, MeshBasicMaterial, Object3D, PlaneGeometry, SRGBColorSpace } from 'three'
import { expect, test } from 'vitest'
import { mount } from '../support/mount.js'

const dot = (x: number, color: string) => ({ type: 'points', positions: [x, 0, 0], colors: [color] }) as const

test.each([[[]], [[{ type: 'spring' }]]] as const)(
  'a morph draws places and colours between: %j',
  async (forces) => {
    const scene = (progress: number) => (
      <ParticleField
        count={1}
        size={0.5}
        shape={dot(-1, 'red')}
        morph={{ to: dot(1, 'blue'), progress }}
        forces={forces}
      />
    )
    const view = await mount(scene(0), { linear: true })
    const twin = await mount(null, { linear: true })
    for (const progress of [0.25, 1, 0]) {
      await view.update(scene(progress))
      const color = [1 - progress, 0, progress] as const
      await twin.update(
        <ParticleField key={progress} count={1} size={0.5} color={color} position-x={2 * progress - 1} />,
      )
      expect(twin.run().find().count).toBeGreaterThan(20)
      expect(view.run().distanceTo(twin.run())).toBeLessThan(0.01)
    }
  },
)

test("particles on a textured mesh have the mesh's own pixels", async () => {
  const pen = new OffscreenCanvas(2, 2).getContext('2d')!
  ;['#f80', '#08f', '#0c4', '#c0c'].forEach((color, i) => {
    pen.fillStyle = color
    pen.fillRect(i & 1, i >> 1, 1, 1)
  })
  const map = Object.assign(new CanvasTexture(pen.canvas), { colorSpace: SRGBColorSpace })
  const mesh = new Mesh(new PlaneGeometry(4, 4), new MeshBasicMaterial({ map }))
  const view = await mount(<primitive object={mesh} />)
  const expected = view.run()
  const shape = { type: 'mesh', mesh: mesh.clone(), colors: true } as const
  await view.update(<ParticleField count={1500} size={0.5} blending="normal" shape={shape} seed={1} />)
  const actual = view.run()
  for (const x of [10, 54])
    for (const y of [10, 54])
      actual.at(x, y).forEach((byte, i) => expect(Math.abs(byte - expected.at(x, y)[i])).toBeLessThan(8))
})

test('a beam from a moving emitter keeps its far end on the target', async () => {
  const ref = createRef<EmitterRef>()
  const shape = { type: 'line', from: [0, 0, 0], to: new Object3D().translateY(1), order: 'even' } as const
  for (const space of ['world', 'local'] as const) {
    const view = await mount(<Emitter ref={ref} count={3} space={space} shape={shape} />)
    view.run()
    ref.current!.position.x = -2
    view.run()
    expect(ref.current!.snapshot().flatMap(({ position }) => position)).toEqual([
      -2, 0, 0, -1, 0.5, 0, 0, 1, 0,
    ])
    await view.unmount()
  }
})

test('text gives upright points, centred, as wide as asked, in its colours', () => {
  const { positions, colors } = pointsFromText('T', { width: 4, color: ['red', 'blue'] })
  const points = Array.from({ length: positions.length / 3 }, (_, i) => [
    ...positions.subarray(3 * i, 3 * i + 2),
    colors[3 * i],
  ])
  const widthOf = (some: number[][]) => Math.max(...some.map(([x]) => x)) - Math.min(...some.map(([x]) => x))
  expect(widthOf(points)).toBeCloseTo(4, 0)
  expect(widthOf(points.filter(([, y]) => y < 0))).toBeLessThan(2)
  expect(points.every(([x, , red]) => Math.abs(x) < 1.8 || red > 0.5 === x < 0)).toBe(true)
})

test('text may have several lines or none, and a font must be one', () => {
  const count = (text: string) => pointsFromText(text).positions.length
  expect([count('T\r\nT'), count(' ')]).toEqual([2 * count('T'), 0])
  expect(() => pointsFromText('T', { font: 'Inter' })).toThrow('font: "Inter" is not a CSS font')
})
