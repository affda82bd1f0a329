import { fireEvent } from '@testing-library/react'
import { Effect, Emitter, type EffectConfig, type EffectRef } from 'r3f-particle-kit'
import { parseEffect } from 'r3f-particle-kit/core'
import { createRef } from 'react'
import { expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { alertText, bench, control, copy, listed, pick, press, save, search, type } from './bench.js'

const layersSaved = async () => parseEffect((await save()).text).layers

function rename(to: string) {
  press('Rename the layer')
  type('Layer name', to)
}

test('an effect is made from nothing, and every step is undone and redone', async () => {
  const { store } = await bench(<Effect name="fx" />)
  const steps: [() => void, string[]][] = [
    [() => pick('Add a layer', 'blank'), ['layer']],
    [() => type('rate', '7'), ['layer']],
    [() => press('Duplicate the layer'), ['layer', 'layer 2']],
    [() => rename(' puffs '), ['layer', 'puffs']],
    [() => pick('Add a layer', 'fire'), ['layer', 'puffs', 'fire']],
    [() => press('Move the layer up'), ['layer', 'fire', 'puffs']],
    [() => (press('fx/layer'), press('Remove the layer')), ['fire', 'puffs']],
  ]
  const state = () => [listed(), store.getState().overrides, store.getState().effects]
  const states = [state()]
  for (const [step, names] of steps) {
    step()
    expect(listed()).toEqual(['fx', ...names.map((name) => `fx/${name}`)])
    states.push(state())
  }
  expect(await layersSaved()).toMatchObject([{ name: 'fire' }, { name: 'puffs', rate: 7 }])
  expect((await save()).name).toBe('fx.effect.json')
  expect(await copy()).toMatch(
    /^import { Effect, presets } from 'r3f-particle-kit'\n[^]*\.\.\.presets\.fire, name: "fire"[^]*name: "puffs", rate: 7/,
  )
  for (const before of states.toReversed().slice(1)) {
    press('Undo')
    expect(state()).toEqual(before)
  }
  for (const after of states.slice(1)) {
    press('Redo')
    expect(state()).toEqual(after)
  }
})

const still = { speed: 0, softness: 0 }
const shell = { ...still, bursts: [{ count: 1 }], lifetime: 0.1 }
const chain: EffectConfig = {
  version: 1,
  layers: [
    { ...shell, name: 'shell', subEmitters: [{ on: 'death', field: 'stars', count: 3 }] },
    { ...shell, name: 'tuned' },
    { ...still, name: 'stars', rate: 0 },
  ],
}

test('a rename carries every sub-emitter that names the layer, and a removal takes them away', async () => {
  const effect = createRef<EffectRef>()
  const { view, tuned } = await bench(
    <>
      <Effect ref={effect} name="fx" effect={chain} />
      <Emitter name="outside" rate={0} subEmitters={[{ on: 'death', field: 'fx/stars' }]} />
    </>,
  )
  press('fx/tuned')
  pick('More of Motion', 'subEmitters')
  press('Add to subEmitters')
  pick('subEmitters[0].field', 'stars')
  press('fx/stars')
  rename('shell')
  expect(await alertText()).toBe('"shell" is already the name of a layer')
  rename('sparks')
  view.run(0.3)
  expect(effect.current!.alive).toBe(3 + 1)
  expect(tuned('outside')).toEqual({ subEmitters: [{ on: 'death', field: 'fx/sparks' }] })
  press('Remove the layer')
  expect((await layersSaved()).map(({ subEmitters }) => subEmitters)).toEqual([[], []])
})

test('a layered preset that is added twice emits into its own copies', async () => {
  await bench(<Effect name="fx" preset="fireworks" />)
  pick('Add a layer', 'fireworks')
  const layers = await layersSaved()
  const copies = layers.slice(layers.length / 2)
  const fields = copies.flatMap(({ subEmitters = [] }) => subEmitters.map(({ field }) => field))
  expect(fields.length).toBeGreaterThan(0)
  expect(copies.map(({ name }) => name)).toEqual(expect.arrayContaining(fields))
})

test('layers are hidden, soloed and reordered in the picture', async () => {
  const layers = ['red', 'lime', 'blue'].map((color) => ({
    ...still,
    name: color,
    color,
    count: 1,
    size: 2,
    shape: { type: 'point' } as const,
  }))
  const { view } = await bench(<Effect name="fx" effect={{ version: 1, layers }} />)
  const top = () => ['red', 'lime', 'blue'][view.run().centre.indexOf(255)]
  expect(top()).toBe('blue')
  press('Hide fx/blue')
  expect(top()).toBe('lime')
  press('Solo fx/red')
  expect(top()).toBe('red')
  expect((await layersSaved()).map(({ visible }) => visible)).toEqual([undefined, false, false])
  expect(await copy()).toContain('visible: false')
  press('Solo fx/red')
  expect(top()).toBe('lime')
  await userEvent.dragAndDrop(control('fx/red'), control('fx/blue'))
  expect([listed().at(-1), top()]).toEqual(['fx/red', 'red'])
})

test('the effect’s own row adds a force to every layer beside its own, and sets a value that no layer then ignores', async () => {
  const effect = createRef<EffectRef>()
  const layer = (name: string, x: number) => ({
    name,
    bursts: [{ count: 1 }],
    speed: 0,
    lifetime: 9,
    forces: [{ type: 'constant', force: [x, 0, 0] } as const],
  })
  const { view } = await bench(
    <Effect ref={effect} name="fx" effect={{ version: 1, layers: [layer('x', 2), layer('y', -4)] }} />,
  )
  const afterASecond = () => (press('Restart'), view.run(1), effect.current!.snapshot())
  const places = () =>
    afterASecond().map(({ position }) => position.slice(0, 2).map((part) => +part.toFixed(2) || 0))
  type('forces[0].force x', '6')
  type('lifetime max', '30')
  press('fx')
  pick('Add to forces', 'gravity')
  type('forces[0].acceleration y', '-2')
  expect(places()).toEqual([
    [3, -1],
    [-2, -1],
  ])
  press('Remove forces[0]')
  expect(places()).toEqual([
    [3, 0],
    [-2, 0],
  ])

  pick('More of Birth', 'lifetime')
  expect(control('Set lifetime').textContent).toContain('mixed')
  press('Set lifetime')
  type('lifetime min', '40')
  expect(afterASecond().map(({ lifetime }) => lifetime)).toEqual([40, 40])
})

test('a layer keeps its tuning when its preset is changed', async () => {
  const { tuned } = await bench(<Effect name="fx" effect={chain} />)
  type('rate', '7')
  pick('preset', 'smoke')
  pick('preset', 'fire')
  expect(tuned('fx/shell')).toEqual({ rate: 7, preset: 'fire' })
  press('Undo')
  expect(tuned('fx/shell')).toEqual({ rate: 7, preset: 'smoke' })
})

test.each([800, 500])(
  'in a window %i wide, the actions and all the explosion’s layers stay in reach of a search',
  async (width) => {
    await page.viewport(width, 800)
    await bench(<Effect name="fx" preset="explosion" />)
    search('size')
    const covered = [...listed(), 'Undo', 'Copy as JSX', 'Add a layer', 'Play', 'Time'].filter((label) => {
      const { x, y, width, height } = control(label!).getBoundingClientRect()
      return !control(label!).contains(document.elementFromPoint(x + width / 2, y + height / 2))
    })
    expect(listed().length).toBeGreaterThan(7)
    expect(covered).toEqual([])
    await page.viewport(800, 600)
  },
)

test('Delete removes the focused layer', async () => {
  await bench(<Effect name="fx" effect={chain} />)
  fireEvent.keyDown(control('fx/tuned'), { key: 'Delete' })
  expect(listed()).toEqual(['fx', 'fx/shell', 'fx/stars'])
})
