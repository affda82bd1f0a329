import { act, fireEvent, render, waitFor } from '@testing-library/react'
import {
  Effect,
  Emitter,
  ParticleField,
  ParticleStoreProvider,
  particleStore,
  type EmitterRef,
} from 'r3f-particle-kit'
import { ParticlePanel } from 'r3f-particle-kit/panel'
import { VolumetricClouds } from 'r3f-particle-kit/weather'
import { createRef } from 'react'
import * as v from 'valibot'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { fullKit } from '../../../src/features/full-kit.js'
import { register } from '../../../src/store/store.js'
import { number } from '../../../src/values/numbers.js'
import { mount } from '../support/mount.js'
import {
  alertText,
  bench,
  control,
  give,
  listed,
  pick,
  pictureFile,
  press,
  search,
  shownOptions,
  slow,
  type,
} from './bench.js'

test('every name is listed with its live count, and goes when its component does', async () => {
  const effect = {
    version: 1 as const,
    layers: [
      { name: 'x', count: 2 },
      { name: 'y', count: 3 },
    ],
  }
  const { view, update } = await bench(
    <>
      <Emitter name="a" count={7} />
      <Emitter name="a" count={4} />
      <ParticleField name="pool" count={9} />
      <Effect name="fx" effect={effect} />
      <Emitter />
    </>,
  )
  view.run()
  expect(listed()).toEqual(['a', 'pool', 'fx', 'fx/x', 'fx/y'])
  const counts = () => [...document.querySelectorAll('.rpk-target data')].map((one) => one.textContent)
  await waitFor(() => expect(counts()).toEqual(['11', '9', '5', '2', '3']), slow)
  expect(document.body.textContent).toMatch(/step \d+\.\d\d ms/)
  await update(null)
  expect(listed()).toEqual([])
})

test('few options are shown at first, and the rest are found by name, by a name within, or by their comment', async () => {
  await bench(<Emitter name="a" mass={2} />)
  const own = () => shownOptions().filter((path) => path! in fullKit.entries)
  expect(own()).toEqual(expect.arrayContaining(['rate', 'size', 'color', 'mass']))
  expect(own()).toEqual(expect.not.arrayContaining(['prewarm', 'noise', 'trail', 'shader']))
  expect(own().length).toBeLessThan(18)
  for (const [typed, found] of [
    ['Prewarm', 'prewarm'],
    ['colour over', 'colorOverLife'],
    ['vortex', 'forces'],
    ['bloom', 'intensity'],
  ]) {
    search(typed)
    expect(own()).toContain(found)
    expect(own()).not.toContain('rate')
  }
})

test('a sub-emitter is added with a choice of the layers that make no cycle', async () => {
  const layers = [
    { name: 'x', subEmitters: [{ on: 'death', field: 'y' } as const] },
    { name: 'y' },
    { name: 'z' },
  ]
  const { tuned } = await bench(
    <>
      <Effect name="fx" effect={{ version: 1, layers }} />
      <ParticleField name="pool" />
    </>,
  )
  press('fx/y')
  pick('More of Motion', 'subEmitters')
  press('Add to subEmitters')
  expect([...control('subEmitters[0].field').children].map((one) => one.textContent)).toEqual(['z', 'pool'])
  pick('subEmitters[0].field', 'pool')
  expect(tuned('fx/y')).toEqual({ subEmitters: [{ on: 'death', field: 'pool' }] })
})

test('a number is read as people type it, or refused with a message', async () => {
  const { tuned } = await bench(<Emitter name="a" />)
  const read = {
    '1,5': 1.5,
    ' 0,125 ': 0.125,
    '.5 * 3': 1.5,
    '3/4': 0.75,
    '1e2': 100,
    '2pi': 2 * Math.PI,
    '90°': Math.PI / 2,
  }
  for (const [typed, value] of Object.entries(read)) {
    type('rate', typed)
    expect(tuned()!.rate).toBeCloseTo(value, 12)
  }
  for (const typed of ['1,500', '12 fast', '1 5', '1.2.3', '1/0', '']) {
    type('rate', typed)
    expect(await alertText()).toContain(`rate: "${typed}"`)
    expect(tuned()!.rate).toBe(Math.PI / 2)
  }
  type('rate', '-4')
  expect([tuned()!.rate, await alertText()]).toEqual([0, 'rate is at least 0.'])
})

test('Ctrl+Z takes back a typed value, whether or not it was entered, and wherever the focus then is', async () => {
  const { tuned } = await bench(<Emitter name="a" rate={5} />)
  const shown = () => [tuned()?.rate, control('rate').value]
  const undo = () => userEvent.keyboard('{Control>}z{/Control}')
  for (const rate of ['30', '40']) {
    await userEvent.fill(control('rate'), rate)
    await userEvent.keyboard('{Enter}')
  }
  await userEvent.fill(control('rate'), '99')
  await undo()
  expect(shown()).toEqual([40, '40'])
  await undo()
  expect(shown()).toEqual([30, '30'])
  control('rate').blur()
  await undo()
  expect(shown()).toEqual([undefined, '5'])
  await userEvent.keyboard('{Control>}y{/Control}')
  expect(shown()).toEqual([30, '30'])
})

test("Ctrl+Z works from the search box and the app's buttons, but not from the app's text", async () => {
  const { tuned } = await bench(<Emitter name="a" />)
  render(
    <>
      <input aria-label="chat" />
      <input aria-label="sound" type="checkbox" />
    </>,
  )
  for (const rate of ['1', '2', '3']) type('rate', rate)
  const after = []
  for (const label of ['chat', 'sound', 'Find an option']) {
    control(label).focus()
    await userEvent.keyboard('{Control>}z{/Control}')
    after.push(tuned()!.rate)
  }
  expect(after).toEqual([3, 2, 1])
})

test('a key on a closed menu adds nothing, and a renamed layer keeps the focus', async () => {
  await bench(<Effect name="fx" effect={{ version: 1, layers: [{ name: 'x' }] }} />)
  const showPicker = vi.spyOn(HTMLSelectElement.prototype, 'showPicker').mockImplementation(() => {})
  control('Add a layer').focus()
  await userEvent.keyboard('{ArrowDown}s')
  expect(listed()).toEqual(['fx', 'fx/x'])
  expect(showPicker).toHaveBeenCalledTimes(2)
  control('fx/x').focus()
  await userEvent.keyboard('{F2}y{Enter}')
  await waitFor(() => expect(document.activeElement).toBe(control('fx/y')), slow)
})

test('a curve, a gradient and a colour each become two to blend, and one again', async () => {
  const { tuned } = await bench(
    <Emitter name="a" color="#ff0000" sizeOverLife={[1, 0]} colorOverLife="#fff" />,
  )
  for (const key of ['color', 'sizeOverLife', 'colorOverLife']) press(`Blend two for ${key}`)
  fireEvent.change(control('color.between[1]'), { target: { value: '#0000ff' } })
  pick('Shape of sizeOverLife.between[0]', 'rise')
  fireEvent.change(control('colorOverLife.between[1] colour'), { target: { value: '#00ff00' } })
  expect(tuned()).toEqual({
    color: { between: ['#ff0000', '#0000ff'] },
    sizeOverLife: {
      between: [
        [0, 1],
        [1, 0],
      ],
    },
    colorOverLife: { between: ['#fff', [[0, '#00ff00']]] },
  })
  press('Blend two for color')
  expect(tuned()!.color).toBe('#ff0000')
})

test('an option that the panel has never heard of appears by itself, as do the clouds’', async () => {
  const { store, tuned } = await bench(<VolumetricClouds name="sky" />)
  type('coverage', '0.9')
  expect(tuned('sky')).toEqual({ coverage: 0.9 })
  const entries = { wobble: v.optional(number({ min: 0, max: 50 }), 3) }
  act(() => void register(store, { name: 'jelly', kind: 'Jelly', entries, written: () => ({}), check() {} }))
  press('jelly')
  expect(control('wobble').value).toBe('3')
  type('wobble', '80')
  expect(tuned('jelly')).toEqual({ wobble: 50 })
})

test('forces and colliders are added, edited and removed', async () => {
  const ref = createRef<EmitterRef>()
  const { view, tuned } = await bench(<Emitter ref={ref} name="a" count={1} />)
  pick('Add to forces', 'drag')
  pick('Add to forces', 'gravity')
  type('forces[1].acceleration y', '-2')
  press('Remove forces[0]')
  expect(tuned()).toEqual({ forces: [{ type: 'gravity', acceleration: [0, -2, 0] }] })
  const height = (seconds: number) => (view.run(seconds), ref.current!.snapshot()[0].position[1])
  expect(height(1)).toBeCloseTo(-1, 3)
  pick('More of Motion', 'colliders')
  pick('Add to colliders', 'plane')
  type('colliders[0].position y', '-2')
  pick('colliders[0].response', 'stop')
  expect(height(2)).toBeCloseTo(-2, 2)
})

test('a refused value is explained and changes nothing, nor does leaving a field untouched', async () => {
  const { tuned } = await bench(<Emitter name="a" size={0.123456} forces={[{ type: 'spring' }]} />)
  fireEvent.blur(control('size min'))
  type('rate', 'many')
  expect(control('rate').value).toBe('20')
  type('forces[0].stiffness', '9000000')
  expect(await alertText()).toContain('too stiff')
  expect(tuned()).toBeUndefined()
})

test('keys of curves and gradients are added, dragged and removed, each drag as one step', async () => {
  const { tuned } = await bench(
    <Emitter name="a" sizeOverLife={[1, 0]} colorOverLife={['#ff0000', '#0000ff']} />,
  )
  const drag = (path: string, grabbed: string, ...points: [t: number, height: number][]) => {
    const { left, bottom, width, height } = control(`${path} keys`).getBoundingClientRect()
    const [first, ...rest] = points.map(([t, up]) => ({
      clientX: left + t * width,
      clientY: bottom - up * height,
    }))
    fireEvent.pointerDown(control(`${path} ${grabbed}`), first)
    for (const point of rest) fireEvent.pointerMove(control(`${path} keys`), point)
    fireEvent.pointerUp(control(`${path} keys`))
  }
  drag('sizeOverLife', 'keys', [0.5, 0.5], [0.4, 0.6], [0.25, 0.75])
  expect(tuned()!.sizeOverLife).toEqual([
    [0, 1],
    [0.25, 0.75],
    [1, 0],
  ])
  drag('sizeOverLife', 'key 0', [0, 1], [0.9, -1])
  expect(tuned()!.sizeOverLife).toEqual([
    [0.25, 0],
    [0.25, 0.75],
    [1, 0],
  ])
  fireEvent.doubleClick(control('sizeOverLife key 0'))
  expect(tuned()!.sizeOverLife).toEqual([
    [0.25, 0.75],
    [1, 0],
  ])
  for (let step = 0; step < 3; step++) press('Undo')
  expect(tuned()).toBeUndefined()

  drag('colorOverLife', 'key 1', [1, 0.5], [0.5, 0.5])
  fireEvent.change(control('colorOverLife colour'), { target: { value: '#00ff00' } })
  expect(tuned()!.colorOverLife).toEqual([
    [0, '#ff0000'],
    [0.5, '#00ff00'],
  ])
})

test('the disc is swapped for a sprite, for a dropped image, and back', async () => {
  const { view, tuned } = await bench(<Emitter name="a" count={1} size={3} />)
  const disc = view.run()
  pick('texture', 'spark')
  expect(view.run().distanceTo(disc)).toBeGreaterThan(1)

  give('texture image', new File(['no picture'], 'notes.png', { type: 'image/png' }))
  expect(await alertText()).toContain('"notes.png" is not an image')
  const dataTransfer = new DataTransfer()
  dataTransfer.items.add(await pictureFile('green.png', 4, '#00ff00'))
  fireEvent(control('texture image'), new DragEvent('drop', { bubbles: true, dataTransfer }))
  await waitFor(() => expect(view.run().centre).toEqual([0, 255, 0, 255]), slow)
  expect(tuned()!.texture).toMatch(/^data:image\/png/)

  pick('texture', 'soft disc')
  expect(view.run().distanceTo(disc)).toBe(0)
})

test('it pauses, plays, scrubs and restarts', async () => {
  const ref = createRef<EmitterRef>()
  const { view } = await bench(<Emitter ref={ref} name="a" rate={10} lifetime={20} />)
  const alive = (seconds: number) => (view.run(seconds), ref.current!.alive)
  expect(alive(1.05)).toBe(10)
  press('Pause')
  expect(alive(1)).toBe(10)
  fireEvent.change(control('Time'), { target: { value: 4.05 } })
  expect(alive(1)).toBe(40)
  press('Play')
  expect(alive(1)).toBe(50)
  press('Restart')
  expect(alive(0.25)).toBe(2)
})

test('edits are undone, redone and reset, and the app’s own tuning of other names is left alone', async () => {
  const { store, tuned, update } = await bench(<Emitter name="a" rate={5} />)
  type('rate', '30')
  pick('More of Emission', 'prewarm')
  type('prewarm', '2')
  act(() => store.getState().tune('other', { rate: 1 }))
  press('Undo')
  expect([tuned(), control('prewarm').value]).toEqual([{ rate: 30 }, '0'])
  press('Redo')
  press('Reset rate')
  expect([tuned(), control('rate').value]).toEqual([{ prewarm: 2 }, '5'])
  press('Reset to the props')
  expect(tuned()).toBeUndefined()
  fireEvent.keyDown(control('Redo'), { key: 'z', ctrlKey: true })
  expect([tuned(), tuned('other')]).toEqual([{ prewarm: 2 }, { rate: 1 }])
  expect(particleStore.getState().overrides).toEqual({})
  await update(<Emitter name="a" rate={6} />)
  await waitFor(() => expect(control('rate').value).toBe('6'), slow)
})

test('it works from inside a canvas, and leaves nothing behind', async () => {
  const view = await mount(
    <ParticleStoreProvider>
      <Emitter name="inside" />
      <ParticlePanel />
    </ParticleStoreProvider>,
    { strict: true },
  )
  await waitFor(() => expect(listed()).toEqual(['inside']), slow)
  await view.unmount()
  await waitFor(() => expect(document.querySelector('.rpk')).toBeNull(), slow)
})

test('an emitter that feeds a field shows what the field hands down, and no motion or look', async () => {
  await bench(
    <ParticleField rate={7}>
      <Emitter name="a" />
    </ParticleField>,
  )
  await waitFor(() => expect(control('rate').value).toBe('7'), slow)
  expect(shownOptions()).not.toContain('forces')
})
