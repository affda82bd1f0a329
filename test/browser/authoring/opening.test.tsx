import { fireEvent, waitFor } from '@testing-library/react'
import { packTar } from 'modern-tar'
import { Effect, type EffectRef } from 'r3f-particle-kit'
import { parseEffect } from 'r3f-particle-kit/core'
import { createRef } from 'react'
import { expect, test } from 'vitest'
import version1 from '../../fixtures/effects/version-1.json?raw'
import {
  alertText,
  bench,
  control,
  copy,
  effectFile,
  give,
  listed,
  pictureFile,
  press,
  save,
  scrub,
  slow,
  statusText,
  type,
} from './bench.js'

const OPEN = 'Open an effect file'
const burst = (count: number) => [{ name: 'x', bursts: [{ count }], lifetime: 9 }]

test('a file plays from the start, though its layers have the names of those that were playing', async () => {
  const effect = createRef<EffectRef>()
  const { view } = await bench(<Effect ref={effect} name="fx" effect={{ version: 1, layers: burst(2) }} />)
  for (const moveOn of [() => view.run(1), () => scrub(3)]) {
    moveOn()
    give(OPEN, effectFile(burst(5)))
    expect(await statusText()).toBe('Opened x.json.')
    view.run(0.25)
    expect(effect.current!.snapshot().map(({ age }) => +age.toFixed(2))).toEqual(Array(5).fill(0.25))
  }
})

test('a file that could not play is refused with the cause, and the work is kept', async () => {
  const { store } = await bench(<Effect name="fx" effect={{ version: 1, layers: burst(2) }} />)
  type('rate', '7')
  const { overrides, effects } = store.getState()
  const faults: [object, RegExp][] = [
    [
      { subEmitters: [{ on: 'death', field: 'sprak' }] },
      /layers\[1\]\.subEmitters\[0\]\.field: "sprak" is not a layer; did you mean "spark"/,
    ],
    [{ texture: '/gone.png' }, /layers\[1\]\.texture: "\/gone.png" could not be loaded/],
    [
      { mask: { texture: 'data:image/png;base64,AAAA' } },
      /layers\[1\]\.mask\.texture: .* could not be loaded/,
    ],
    [{ geometry: { url: '/gone.glb' } }, /layers\[1\]\.geometry\.url: "\/gone.glb" could not be loaded/],
    [
      { shader: { fragment: 'color.r = nothing;' } },
      /layers\[1\]\.shader: .*nothing.*undeclared.*at "color.r = nothing;"/,
    ],
    [{ shader: { vertex: 'particle.size *= 2.' } }, /layers\[1\]\.shader: the GLSL does not compile/],
  ]
  for (const [options, cause] of faults) {
    give(OPEN, effectFile([{ name: 'spark' }, { name: 'x', ...options }]))
    expect(await alertText()).toMatch(cause)
    expect(store.getState()).toMatchObject({ overrides, effects })
    expect(store.getState().effects.fx).toBeUndefined()
  }
  give(OPEN, effectFile([{ name: 'x', shader: { fragment: 'color.r = 0.;' } }]))
  expect(await statusText()).toBe('Opened x.json.')
  type('shader.fragment', 'color.r = ;')
  expect(await alertText()).toContain('at "color.r = ;"')
  press('Undo')
  press('Undo')
  expect(store.getState().overrides).toEqual(overrides)
})

test('a file’s picture is taken from beside it when both are picked', async () => {
  const { view } = await bench(<Effect name="fx" />)
  const file = effectFile([
    { name: 'x', count: 1, size: 3, shape: { type: 'point' }, texture: 'art/my%20green.png' },
  ])
  give(OPEN, await pictureFile('my green.png', 4, '#00ff00'), file)
  await waitFor(() => expect(view.run().centre).toEqual([0, 255, 0, 255]), slow)
})

test('a file with every released key, dropped anywhere on the panel, opens and is saved whole', async () => {
  await bench(<Effect name="fx" />)
  const dataTransfer = new DataTransfer()
  for (const file of [new File([version1], 'old.json'), await pictureFile('sheet.png', 4)])
    dataTransfer.items.add(file)
  fireEvent(
    control('Find an option'),
    new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }),
  )
  expect(await statusText()).toBe('Opened old.json.')
  for (const name of listed()) press(name!)
  expect(document.querySelector('[role=alert]')).toBeNull()
  const saved = (await save()).text.replace(/data:image[^"]+/, 'textures/sheet.png')
  expect(parseEffect(saved).layers).toEqual(parseEffect(version1).layers)
})

test('what a file’s base made whole is saved and copied without this server’s address', async () => {
  const layers = [{ name: 'x', texture: 'Graphics.png' }]
  await bench(<Effect name="fx" effect={{ version: 1, base: '/test/fixtures/clonk/Gamma.c4d', layers }} />)
  for (const text of [(await save()).text, await copy()])
    expect(text).toContain('"/test/fixtures/clonk/Gamma.c4d/Graphics.png"')
})

test('a three.quarks file opens, with what could not be carried over listed', async () => {
  const effect = createRef<EffectRef>()
  const { view } = await bench(<Effect ref={effect} name="fx" />)
  const constant = (value: number) => ({ type: 'ConstantValue', value })
  const ps = {
    version: '3.0',
    duration: 5,
    shape: { type: 'point' },
    startLife: constant(9),
    emissionOverTime: constant(10),
    behaviors: [{ type: 'Wobble' }],
  }
  const file = {
    metadata: { generator: 'Object3D.toJSON' },
    object: { type: 'ParticleEmitter', name: 'dots', ps },
  }
  give(OPEN, new File([JSON.stringify(file)], 'dots.json'))
  expect(await statusText()).toContain('Opened dots.json.')
  expect(control('Notes').textContent).toContain('dots: Wobble is dropped.')
  view.run(1.05)
  expect([listed(), effect.current!.alive]).toEqual([['fx', 'fx/dots'], 10])
})

const prefab = (name: string) => `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!1 &1
GameObject:
  m_Component:
  - component: {fileID: 2}
  - component: {fileID: 3}
  m_Name: ${name}
  m_IsActive: 1
--- !u!4 &2
Transform:
  m_GameObject: {fileID: 1}
  m_Father: {fileID: 0}
--- !u!198 &3
ParticleSystem:
  m_GameObject: {fileID: 1}
  lengthInSec: 5
  InitialModule:
    enabled: 1
`

test('a Unity package offers each of its effects, and a damaged one gives the cause', async () => {
  await bench(<Effect name="fx" />)
  const entries = ['Dust', 'Mist'].flatMap((name, i) =>
    Object.entries({ asset: prefab(name), pathname: `Assets/${name}.prefab` }).map(([part, text]) => {
      const body = new TextEncoder().encode(text)
      return { header: { name: `${String(i + 1).repeat(32)}/${part}`, size: body.length }, body }
    }),
  )
  const tar = new Blob([(await packTar(entries)) as BlobPart])
  const gzip = await new Response(tar.stream().pipeThrough(new CompressionStream('gzip'))).blob()
  give(OPEN, new File([gzip], 'pack.unitypackage'))
  expect(await statusText()).toContain('2 effects')
  for (const name of ['Mist', 'Dust']) {
    await waitFor(() => press(name), slow)
    await waitFor(() => expect(listed()).toEqual(['fx', `fx/${name}`]), slow)
  }
  give(OPEN, new File([gzip.slice(0, 60)], 'cut.unitypackage'))
  expect(await alertText()).toContain('cut.unitypackage is truncated')
})
