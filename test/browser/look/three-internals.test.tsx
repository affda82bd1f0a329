import {
  DataTexture,
  EquirectangularReflectionMapping,
  InstancedBufferAttribute,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  type WebGLRenderer,
} from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { expect, test, vi } from 'vitest'
import { paintSprite } from '../../../src/render/look/paint-sprite.js'
import {
  bindForUpload,
  blockColor,
  clearDepth,
  contextOf,
  EnvironmentMaterial,
  isUploaded,
  keepUpdateRanges,
  MatrixlessMesh,
  unexported,
  isLinked,
  skipNextDraw,
  variantOf,
} from '../../../src/render/three-internals.js'
import { mount } from '../support/mount.js'
import { readPicture } from '../support/picture.js'
import { BLUE, Dot, NOTHING, RED, WHITE } from './fixtures.js'

const square = (material: MeshBasicMaterial) => new Mesh(new PlaneGeometry(2, 2), material)

test('an InstancedMesh of 0 instances draws its count, and uploads an attribute by a range that stays', async () => {
  const material = new EnvironmentMaterial({
    vertexShader:
      'attribute float x; void main() { gl_Position = vec4(position.xy / 4. + vec2(x, 0), 0, 1); }',
    fragmentShader: 'void main() { gl_FragColor = vec4(1); }',
  })
  const x = new InstancedBufferAttribute(new Float32Array([-0.5, 0.5]), 1)
  x.addUpdateRange(0, 1)
  keepUpdateRanges(x)
  const mesh = new MatrixlessMesh(new PlaneGeometry().setAttribute('x', x), material)
  Object.assign(mesh, { count: 2, frustumCulled: false })
  const view = await mount(<primitive object={mesh} />)
  view.run()
  for (const first of [-0.25, -0.75]) {
    x.set([first, 0]).needsUpdate = true
    const picture = view.run()
    expect([32 + 32 * first, 32, 48].map((column) => picture.at(column, 32))).toEqual([WHITE, NOTHING, WHITE])
  }
  expect(mesh.instanceMatrix.array).toHaveLength(0)
})

test('a ShaderMaterial is handed the environment only while it passes for a Lambert material', async () => {
  const sky = Object.assign(
    paintSprite(() => [1, 1, 1, 1], [64, 32]),
    { mapping: EquirectangularReflectionMapping },
  )
  const view = await mount(null)
  const shown = []
  for (const lit of [true, false]) {
    const shader = { fragment: '#ifdef USE_ENVMAP\ncolor.rb *= 0.;\n#endif' }
    await view.update(
      <>
        <primitive attach="environment" object={sky} />
        <Dot lit={lit} shader={shader} />
      </>,
    )
    const [red, green] = view.run().centre
    shown.push([red > 127, green > 127])
  }
  expect(shown).toEqual([
    [false, true],
    [true, true],
  ])
})

test('a texture can be written to directly, unflipped, after three has uploaded a flipped one', async () => {
  const map = new DataTexture(null, 1, 2)
  map.source.dataReady = false
  map.needsUpdate = true
  const view = await mount(<primitive object={square(new MeshBasicMaterial({ map }))} />)
  const { gl: renderer } = view.state
  renderer.initTexture(map)
  renderer.initTexture(
    Object.assign(
      paintSprite(() => [1, 1, 1, 1], 2),
      { flipY: true },
    ),
  )
  const gl = bindForUpload(renderer, map)
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 1, 2, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array([...RED, ...BLUE]))
  const picture = view.run()
  expect([picture.at(32, 40), picture.at(32, 24)]).toEqual([RED, BLUE])
})

test('what stands for the context is replaced when a lost one is restored, and knows no texture', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  const { gl } = (await mount(null)).state
  const before = contextOf(gl)
  const map = paintSprite(() => [1, 1, 1, 1], 2)
  expect(isUploaded(gl, map)).toBe(false)
  gl.initTexture(map)
  expect(isUploaded(gl, map)).toBe(true)
  const next = (name: string) =>
    new Promise((resolve) => gl.domElement.addEventListener(name, () => setTimeout(resolve)))
  gl.forceContextLoss()
  await next('webglcontextlost')
  gl.forceContextRestore()
  await next('webglcontextrestored')
  expect(contextOf(gl)).not.toBe(before)
  expect(isUploaded(gl, map)).toBe(false)
})

test('with colour blocked a material writes only depth, which can be cleared under any depth mask', async () => {
  const { state, run } = await mount(null)
  const { gl, camera } = state
  const near = square(new MeshBasicMaterial({ color: 'red' })).translateZ(1)
  const far = square(new MeshBasicMaterial({ color: 'blue', depthWrite: false }))
  run()
  gl.autoClear = false
  blockColor(gl, true)
  gl.render(near, camera)
  blockColor(gl, false)
  gl.render(far, camera)
  expect(readPicture(gl).centre).toEqual(NOTHING)
  gl.state.buffers.depth.setMask(false)
  clearDepth(gl)
  gl.render(far, camera)
  expect(readPicture(gl).centre).toEqual(BLUE)
})

test('a variant follows its material, and is compiled and disposed of apart from it', async () => {
  const material = new MeshBasicMaterial({ color: 'red' })
  const variant = variantOf(material) as MeshBasicMaterial
  variant.onBeforeCompile = (shader) =>
    void (shader.fragmentShader = shader.fragmentShader.replace('( diffuse,', '( diffuse.bgr,'))
  const view = await mount(
    <primitive object={square(material).translateX(-1).add(square(variant).translateX(2))} />,
  )
  view.run()
  material.color.set('blue')
  const picture = view.run()
  expect([picture.at(16, 32), picture.at(48, 32)]).toEqual([BLUE, RED])
  variant.dispose()
  expect(view.state.gl.info.programs).toHaveLength(1)
})

test('a draw can be skipped before its program is made, and a compiled program says when it is linked', async () => {
  const material = new MeshBasicMaterial({ color: 'red' })
  const view = await mount(<primitive object={square(material)} />)
  const { gl, scene, camera } = view.state
  material.onBeforeRender = skipNextDraw
  expect([view.run().centre, gl.info.programs!.length]).toEqual([NOTHING, 0])
  gl.compile(scene, camera)
  const isReady = vi.spyOn(gl.info.programs![0] as unknown as { isReady(): boolean }, 'isReady')
  expect([false, true].map((ready) => (isReady.mockReturnValue(ready), isLinked(gl, material)))).toEqual([
    false,
    true,
  ])
  material.onBeforeRender = () => {}
  expect(view.run().centre).toEqual(RED)
})

test('GLTFExporter leaves out an attribute by its name', async () => {
  const mesh = square(new MeshBasicMaterial())
  for (const name of ['kept', unexported('gone')])
    mesh.geometry.setAttribute(name, mesh.geometry.attributes.uv)
  expect(JSON.stringify(await new GLTFExporter().parseAsync(mesh)).match(/_KEPT|_GONE/g)).toEqual(['_KEPT'])
})

test('a part that is gone is named', () => {
  const bare = { state: {}, getContext: () => ({}) } as unknown as WebGLRenderer
  const empty = { ...bare, properties: { get: () => ({}) } } as unknown as WebGLRenderer
  expect(() => contextOf(bare)).toThrow(/three r\d+ has no renderer\.properties/)
  expect(() => bindForUpload(empty, new DataTexture())).toThrow(/has no __webglTexture/)
  expect(() => blockColor(bare, true)).toThrow(/has no renderer\.state\.buffers/)
  expect(() => keepUpdateRanges({} as never)).toThrow(/has no clearUpdateRanges/)
})
