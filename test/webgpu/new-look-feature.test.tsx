import { useThree } from '@react-three/fiber'
import { createRef, useState, type ComponentType } from 'react'
import type { EmitterRef } from 'r3f-particle-kit'
import { vec2 } from 'three/tsl'
import type { WebGPURenderer } from 'three/webgpu'
import * as v from 'valibot'
import { expect, test, vi } from 'vitest'
import { useEmitter } from '../../src/components/emitter.js'
import { Kit } from '../../src/config/kit.js'
import * as base from '../../src/features/base.js'
import { defineFeature, type Feature } from '../../src/features/define.js'
import { createParticles } from '../../src/slim/index.js'
import { boolean } from '../../src/values/choices.js'
import { range } from '../../src/values/numbers.js'
import { WebGPUAdapter } from '../../src/webgpu/adapter.js'
import type { NodeLook } from '../../src/webgpu/draw/node-look.js'
import { twins } from '../../src/webgpu/twins.generated.js'
import { edges, quarters } from '../browser/look/fixtures.js'
import { mount } from '../browser/support/mount.js'
import { mountGpu } from './support/mount.js'

const values = [{ name: 'tallness', initial: 1, range: (config) => config.tallness }]
const tallness = defineFeature(
  'tallness',
  { birth: { tallness: v.optional(range({ min: 0 }), 1) } },
  {
    values,
    look: (_config, { uses }) =>
      uses(values) && { glsl: { size: 'size.y *= kitValues.tallness;' }, maxScale: 4 },
  },
)
const tallnessTsl: NodeLook = { size: (size, { values }) => void size.y.mulAssign(values.tallness) }

const mirrored = defineFeature(
  'mirrored',
  { look: { mirrored: v.optional(boolean(), false) } },
  {
    look: ({ mirrored }) =>
      mirrored && { uniforms: { kitAxis: 0.5 }, glsl: { uv: 'uv.x = 2. * kitAxis - uv.x;' } },
  },
)
const mirroredTsl: NodeLook = { uv: (uv, inputs) => vec2(inputs.float('kitAxis').mul(2).sub(uv.x), uv.y) }

// What `npm run generate` would write for two new lines in the list.
Object.assign(twins, { tallness: { look: tallnessTsl }, mirrored: { look: mirroredTsl } })
const kit = new Kit<Feature>([...Object.values(base), tallness, mirrored])

function NodeEmitter(props: object) {
  const renderer = useThree((state) => state.gl) as unknown as WebGPURenderer
  return useEmitter(kit, useState(() => new WebGPUAdapter(renderer))[0], props)
}

const { Emitter: GlslEmitter } = createParticles([tallness, mirrored])
const mountFallback = () => mountGpu(null, {}, { forceWebGL: true })

test.each([
  ['WebGLRenderer in closed form', () => mount(null), GlslEmitter, {}],
  ['WebGLRenderer, stepped', () => mount(null), GlslEmitter, { closedForm: false }],
  ['WebGPURenderer', () => mountGpu(null), NodeEmitter, {}],
  ['its WebGL 2 fallback', mountFallback, NodeEmitter, { closedForm: false }],
  ['simulate="gpu"', () => mountGpu(null), NodeEmitter, { simulate: 'gpu' }],
])('a new look feature with a value for each particle is drawn by %s', async (_name, open, Given, props) => {
  const warn = vi.spyOn(console, 'warn')
  const Emitter = Given as ComponentType<Record<string, unknown>>
  const view = await open()
  const ref = createRef<EmitterRef>()
  const show = (more: object) =>
    view.update(
      <Emitter ref={ref} rate={0} speed={0} size={1} lifetime={9} texture={quarters} {...props} {...more} />,
    )
  const emit = (x: number, more?: object) => ref.current!.emit(1, { position: [x, 0, 0], ...more })
  const heights = () => {
    const picture = view.run()
    return [12, 28, 44].map(
      (x) => Array.from({ length: 64 }, (_, y) => picture.at(x, y)[3]).filter(Boolean).length,
    )
  }

  await show({})
  view.run()
  emit(-1)
  expect(heights()).toEqual([16, 0, 0])
  await show({ tallness: 2 })
  view.run()
  emit(0)
  emit(1, { tallness: 3 })
  expect(heights()).toEqual([16, 32, 48])
  expect(edges(view.run())).toEqual([8, 8, 56, 56])

  expect(view.run().at(28, 24)).toEqual([255, 0, 0, 255])
  await show({ tallness: 2, mirrored: true })
  expect(view.run().at(28, 24)).toEqual([0, 255, 0, 255])
  expect(warn.mock.calls.filter(([message]) => String(message).includes('r3f-particle-kit'))).toEqual([])
})

test('a value that no particle has takes no texture', async () => {
  const view = await mount(<GlslEmitter rate={60} />)
  view.run(0.1)
  const { memory } = view.state.gl.info
  const unused = memory.textures
  await view.update(<GlslEmitter rate={60} {...{ tallness: [1, 2] }} />)
  view.run(0.1)
  expect([unused, memory.textures]).toEqual([2, 3])
})
