import { fireEvent, waitFor } from '@testing-library/react'
import { Effect, Emitter, type EffectRef } from 'r3f-particle-kit'
import { laser } from 'r3f-particle-kit/presets'
import { createRef } from 'react'
import { Mesh, PlaneGeometry } from 'three'
import { GLTFExporter } from 'three/examples/jsm/exporters/GLTFExporter.js'
import { afterEach, expect, test } from 'vitest'
import {
  alertText,
  bench,
  control,
  copy,
  give,
  listed,
  pick,
  pictureFile,
  press,
  save,
  slow,
  type,
} from './bench.js'

afterEach(() => localStorage.clear())

const one = { count: 1, size: 3, shape: { type: 'point' } } as const

test('options that are off until used, a row, data and a scale are each written as a person would', async () => {
  const { tuned } = await bench(<Effect name="fx" effect={{ version: 1, layers: [{ name: 'x' }] }} />)
  pick('More of Look', 'rimFade')
  type('rimFade solid', '0.8')
  pick('More of Look', 'flipbook')
  type('flipbook.rows', '4')
  pick('More of flipbook', 'row')
  press('Set flipbook.row')
  type('flipbook.row', '2')
  expect(tuned('fx/x')!.flipbook).toEqual({ rows: 4, row: 2 })
  pick('Kind of flipbook.row', 'random')
  pick('More of Birth', 'frame')
  press('Use frame')
  pick('More of Birth', 'data')
  press('Add to data')
  type('data[0] max', '3')
  pick('More of Layer', 'scale')
  type('scale', '2')
  expect(tuned('fx/x')).toEqual({
    rimFade: [0, 0.8],
    flipbook: { rows: 4, row: 'random' },
    frame: null,
    data: [[1, 3]],
    scale: 2,
  })
  press('Set each axis of scale')
  type('scale y', '5')
  expect(tuned('fx/x')!.scale).toEqual([2, 5, 2])
})

test('the colours of a list of points stay one for each', async () => {
  const { tuned } = await bench(
    <Emitter name="a" shape={{ type: 'points', positions: [0, 0, 0, 1, 0, 0] }} />,
  )
  pick('More of shape', 'colors')
  press('Set shape.colors')
  fireEvent.change(control('shape.colors[1]'), { target: { value: '#ff0000' } })
  press('Add to shape.positions')
  expect(tuned()!.shape).toMatchObject({
    positions: { length: 3 },
    colors: [expect.anything(), '#ff0000', '#ff0000'],
  })
})

test('an option that can have no effect says why, until it can', async () => {
  await bench(<Emitter name="a" sizeOverLife={[1, 0]} />)
  const note = () => document.querySelector('[role=note]')?.textContent
  type('lifetime max', 'inf')
  expect(note()).toBe('sizeOverLife is not applied, since lifetime is Infinity')
  press('Undo')
  expect(note()).toBeUndefined()
})

test('GLSL is written in several lines, and applied with Ctrl+Enter', async () => {
  const { view, tuned } = await bench(<Emitter name="a" {...one} />)
  pick('More of Look', 'shader')
  fireEvent.change(control('shader.fragment'), { target: { value: 'color.r = 0.;\ncolor.b = 0.;' } })
  expect(tuned()!.shader).toEqual({})
  fireEvent.keyDown(control('shader.fragment'), { key: 'Enter', ctrlKey: true })
  await waitFor(() => expect(view.run().centre).toEqual([0, 255, 0, 255]), slow)
})

test('a model is dropped and a picture is named by its URL, each only if it loads', async () => {
  const { view, tuned } = await bench(<Emitter name="a" {...one} color="lime" />)
  pick('More of Look', 'geometry')
  give('geometry model', new File(['no model'], 'notes.glb'))
  expect(await alertText()).toContain('"notes.glb" is not a .glb')
  const plate = Object.assign(new Mesh(new PlaneGeometry()), { name: 'plate' })
  const glb = (await new GLTFExporter().parseAsync(plate, { binary: true })) as ArrayBuffer
  give('geometry model', new File([glb], 'plate.glb'))
  await waitFor(() => type('geometry.node', 'plait'), slow)
  expect(await alertText()).toContain('"plait" is not a mesh')
  expect(tuned()).toEqual({ geometry: { url: expect.stringMatching(/^data:model/) } })
  press('Undo')

  pick('texture', 'a URL')
  type('texture URL', '/gone.png')
  expect([await alertText(), tuned()]).toEqual(['texture: "/gone.png" could not be loaded', undefined])
  type('texture URL', URL.createObjectURL(await pictureFile('black.png', 4, '#000')))
  await waitFor(
    () => expect([view.run().centre, typeof tuned()?.texture]).toEqual([[0, 0, 0, 255], 'string']),
    slow,
  )
})

test('layers from the presets entry are added, and copied as imports, after a reload too', async () => {
  const effect = createRef<EffectRef>()
  const scene = <Effect ref={effect} name="fx" />
  const first = await bench(scene, { persist: 'library' })
  pick('Add a layer', 'laser')
  expect(listed().slice(1)).toEqual(laser.layers.map(({ name }) => `fx/${name}`))
  const imports = `import { Effect } from 'r3f-particle-kit'\nimport { laser } from 'r3f-particle-kit/presets'\n\n`
  expect(await copy()).toBe(`${imports}<Effect name="fx" preset={laser} />`)
  type('intensity', '77')
  const code = await copy()
  expect(code).toContain('{ ...laser.layers[0], intensity: 77 }')
  expect(code).not.toContain('data:')
  const { text } = await save()
  await first.close()

  await bench(scene, { persist: 'library' })
  await waitFor(() => expect(listed()).toHaveLength(laser.layers.length + 1), slow)
  expect([await copy(), (await save()).text]).toEqual([code, text])
})
