import { waitFor } from '@testing-library/react'
import { Effect, Emitter, type EffectRef, type EmitterRef } from 'r3f-particle-kit'
import { createRef } from 'react'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { mount } from '../support/mount.js'
import { alertText, bench, control, give, pick, press, save, slow, type } from './bench.js'

test('a preset is chosen, tuned, exported and loaded, and gives the same particles and pixels', async () => {
  const emitter = createRef<EmitterRef>()
  const { view } = await bench(<Emitter ref={emitter} name="a" seed={4} timestep={1 / 60} />)
  const replay = () => (press('Restart'), view.run(1))
  const bare = replay()

  await userEvent.selectOptions(control('preset'), 'fire')
  const fire = replay()
  expect(fire.distanceTo(bare)).toBeGreaterThan(1)
  expect(replay().distanceTo(fire)).toBe(0)

  await userEvent.fill(control('rate'), '90')
  await userEvent.keyboard('{Enter}')
  const tuned = replay()
  expect(tuned.distanceTo(fire)).toBeGreaterThan(0.5)

  const effect = createRef<EffectRef>()
  const loaded = await mount(<Effect ref={effect} src={(await save()).href} />)
  await waitFor(() => expect(effect.current!.children).toHaveLength(1), slow)
  expect(loaded.run(1).distanceTo(tuned)).toBe(0)
  expect(effect.current!.snapshot().length).toBeGreaterThan(40)
  expect(effect.current!.snapshot()).toEqual(emitter.current!.snapshot())
})

test('a layered effect is saved, opened in place of another, and undone', async () => {
  const effect = createRef<EffectRef>()
  const first = await bench(<Effect ref={effect} name="a" preset="campfire" seed={2} timestep={1 / 30} />)
  type('rate', '50')
  press('Restart')
  first.view.run(0.5)
  const wanted = effect.current!.snapshot()
  const file = new File([(await save()).text], 'camp.json')
  await first.close()

  const { view, store } = await bench(<Effect ref={effect} name="a" preset="fountain" size={9} seed={77} />)
  give('Open an effect file', file)
  await waitFor(() => expect(effect.current!.children.length).toBeGreaterThan(1), slow)
  press('Restart')
  view.run(0.5)
  expect(effect.current!.snapshot()).toEqual(wanted)
  press('Undo')
  await waitFor(
    () => expect(store.getState().targets.map(({ name }) => name)).toEqual(['a', 'a/fountain']),
    slow,
  )
})

test('a file of one layer replaces an emitter’s props, and any other file is refused with its cause', async () => {
  const emitter = createRef<EmitterRef>()
  const { view, tuned } = await bench(<Emitter ref={emitter} name="a" count={500} />)
  const open = (text: string) => give('Open an effect file', new File([text], 'x.json'))
  open('{ "version": 1, "layers": [{ "name": "x" }, { "name": "y" }] }')
  expect(await alertText()).toMatch(/x\.json: .*2 layers/)
  press('Dismiss')
  open('{ "version": 1, "layers": [{ "name": "x", "rat": 1 }] }')
  expect(await alertText()).toMatch(/did you mean "rate"/)
  expect(tuned()).toBeUndefined()

  open('{ "version": 1, "layers": [{ "name": "x", "rate": 10 }] }')
  await waitFor(() => expect(tuned()).toBeDefined(), slow)
  press('Restart')
  view.run(1.05)
  expect(emitter.current!.snapshot().map(({ lifetime }) => lifetime)).toEqual(Array(10).fill(2))
})

test('Copy as JSX shows the code, and Save names what a file cannot hold', async () => {
  await bench(<Emitter name="a" preset="fountain" forces={[{ type: 'custom', apply() {} }]} />)
  press('Save an effect file')
  expect(await alertText()).toContain('forces[0].apply: a function cannot be written')
  pick('preset', 'smoke')
  type('rate', '3')
  press('Copy as JSX')
  await waitFor(
    () => expect(control('JSX').textContent).toMatch(/preset="smoke"[^]*your own forces\[0\][^]*rate=\{3\}/),
    slow,
  )
})
