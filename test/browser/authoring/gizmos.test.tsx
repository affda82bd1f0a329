import { act, fireEvent } from '@testing-library/react'
import { Effect, type EffectRef } from 'r3f-particle-kit'
import { ParticleGizmos } from 'r3f-particle-kit/gizmos'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { bench, pick, press } from './bench.js'

test('a layer, its shape and a collider are dragged in the scene, within the frame of each, one undo step a drag', async () => {
  const effect = createRef<EffectRef>()
  const layer = {
    name: 'x',
    count: 1,
    shape: { type: 'point' },
    colliders: [{ type: 'sphere', position: [0, -1, 0], radius: 0.1 }],
  } as const
  const { view, tuned } = await bench(
    <>
      <Effect ref={effect} name="fx" effect={{ version: 1, layers: [layer] }} position-x={-1} scale={0.5} />
      <ParticleGizmos />
    </>,
  )
  const canvas = view.state.gl.domElement
  // A pointer that a test has made up cannot be captured.
  vi.spyOn(Element.prototype, 'setPointerCapture').mockImplementation(() => {})
  vi.spyOn(Element.prototype, 'releasePointerCapture').mockImplementation(() => {})
  const dragThrough = async (...points: [x: number, y: number][]) => {
    const { left, top } = canvas.getBoundingClientRect()
    const [first, ...rest] = points.map(([x, y]) => ({
      clientX: left + 32 + 16 * x,
      clientY: top + 32 - 16 * y,
      pointerType: 'mouse',
    }))
    const send = (action: () => void) => act(async () => void (view.run(), action()))
    await send(() => fireEvent.pointerMove(canvas, { ...first, button: -1 }))
    await send(() => fireEvent.pointerDown(canvas, first))
    for (const point of rest) await send(() => fireEvent.pointerMove(canvas, { ...point, button: -1 }))
    await send(() => fireEvent.pointerUp(canvas, rest.at(-1)))
  }
  const born = () => (
    press('Restart'),
    view.run(),
    effect.current!.snapshot()[0].position.map((part) => +part.toFixed(2) || 0)
  )

  await dragThrough([-1, 0], [-0.5, 0.5], [0, 1])
  expect(tuned('fx/x')!.position).toEqual([2, 2, 0])
  expect(born()).toEqual([0, 1, 0])
  pick('What to drag in the scene', 'shape')
  await dragThrough([0, 1], [0.5, 1], [1, 1])
  expect([tuned('fx/x')!.shape, born()]).toEqual([{ type: 'point', position: [2, 0, 0] }, [1, 1, 0]])
  pick('What to drag in the scene', 'sphere (collider 1)')
  await dragThrough([0, -1], [1, -1])
  expect(tuned('fx/x')!.colliders).toMatchObject([{ position: [1, -1, 0] }])
  for (let step = 0; step < 3; step++) press('Undo')
  expect([tuned('fx/x'), born()]).toEqual([undefined, [-1, 0, 0]])
})
