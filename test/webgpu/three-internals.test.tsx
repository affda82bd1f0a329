import { instanceIndex, storage, uint, Fn } from 'three/tsl'
import {
  InstancedMesh,
  LightingModel,
  MeshBasicNodeMaterial,
  MeshLambertNodeMaterial,
  PlaneGeometry,
  StorageBufferAttribute,
  type NodeBuilder,
  type WebGPURenderer,
} from 'three/webgpu'
import { expect, test } from 'vitest'
import { DeviceBuffer } from '../../src/webgpu/compute/device-buffer.js'
import {
  attachBuffer,
  deviceOf,
  gatheredLight,
  keepPipelines,
  ignoreInstanceMatrices,
  isShadowPass,
  sceneNode,
} from '../../src/webgpu/three-internals.js'
import { mountGpu } from './support/mount.js'

test("the renderer's device is found, and the WebGL 2 fallback has none", async () => {
  expect(deviceOf((await mountGpu(null)).renderer)).toBeInstanceOf(GPUDevice)
  expect(deviceOf((await mountGpu(null, {}, { forceWebGL: true })).renderer)).toBeUndefined()
})

test('three binds an attached buffer whole, and uploads nothing over it', async () => {
  const { renderer } = await mountGpu(null)
  const numbers = Uint32Array.from({ length: 64 }, (_, i) => i)
  const buffer = new DeviceBuffer(renderer, numbers.byteLength)
  buffer.write(numbers)
  const values = storage(buffer.attribute, 'uint')
  const double = Fn(() => void values.element(instanceIndex).mulAssign(uint(2)))
  await renderer.compute(double().compute(numbers.length))
  expect(new Uint32Array(await buffer.read())).toEqual(numbers.map((number) => 2 * number))
})

test('a mesh whose instance matrices are ignored is drawn where its geometry is', async () => {
  const mesh = new InstancedMesh(new PlaneGeometry(), new MeshBasicNodeMaterial(), 0)
  ignoreInstanceMatrices(mesh)
  const view = await mountGpu(<primitive object={mesh} count={1} frustumCulled={false} />)
  // A unit square, at 16 pixels a unit.
  expect(view.run(0).find().count).toBe(16 * 16)
})

test('the pass that draws a shadow map is told from the picture', async () => {
  const passes: boolean[] = []
  const view = await mountGpu(
    <>
      <directionalLight castShadow position={[0, 0, 5]} />
      <mesh
        castShadow
        receiveShadow
        onBeforeRender={(_, scene) => passes.push(isShadowPass(scene.overrideMaterial))}
      >
        <planeGeometry />
        <meshLambertMaterial />
      </mesh>
    </>,
    { shadows: true },
  )
  view.run(0)
  expect(new Set(passes)).toEqual(new Set([false, true]))
})

test("a lighting model finds the scene's fog and the light that three has gathered", async () => {
  const found: unknown[] = []
  const model = new LightingModel()
  model.indirect = (builder) => {
    const { irradiance, reflectedLight } = gatheredLight(builder)
    const nodes = [irradiance, reflectedLight.indirectDiffuse, sceneNode(builder, 'fogNode')]
    found.push(...nodes.map((node) => node?.isNode), sceneNode(builder, 'environmentNode'))
  }
  const material = Object.assign(new MeshLambertNodeMaterial(), { setupLightingModel: () => model })
  const view = await mountGpu(
    <>
      <fog attach="fog" args={['red', 1, 20]} />
      <ambientLight />
      <mesh geometry={new PlaneGeometry()} material={material} />
    </>,
  )
  view.run(0)
  expect(found).toEqual([true, true, true, null])
})

test('a three that lacks a private part gets an error that names it', () => {
  const renderer = { backend: {} } as WebGPURenderer
  expect(() => deviceOf(renderer)).toThrow(/three r\d+ has no renderer\.backend\.device/)
  const attach = () => attachBuffer(renderer, new StorageBufferAttribute(4, 4), {} as GPUBuffer)
  expect(attach).toThrow(/three r\d+ has no renderer\.backend\.get\(\)/)
  expect(() => keepPipelines(renderer, '')).toThrow(/has no renderer\._pipelines\.caches/)
  const builder = { context: {} } as NodeBuilder
  expect(() => sceneNode(builder, 'fogNode')).toThrow(/has no NodeBuilder\.fogNode/)
  expect(() => gatheredLight(builder)).toThrow(/has no irradiance/)
})

test('no other file reaches for the backend of a renderer', () => {
  const sources = import.meta.glob<string>('../../src/**/*.{ts,tsx}', {
    eager: true,
    query: '?raw',
    import: 'default',
  })
  const reaching = Object.keys(sources).filter((path) => /\b(renderer|gl)\)?\.backend\b/.test(sources[path]))
  expect(reaching).toEqual(['../../src/webgpu/three-internals.ts'])
})
