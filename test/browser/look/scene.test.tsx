import { createPortal } from '@react-three/fiber'
import { createRef } from 'react'
import { Emitter, ParticleField, type EmitterRef, type ParticleFieldRef } from 'r3f-particle-kit'
import {
  Box3,
  MeshNormalMaterial,
  OrthographicCamera,
  Plane,
  Raycaster,
  Scene,
  Vector3,
  WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { describe, expect, test } from 'vitest'
import { readPicture } from '../support/picture.js'
import {
  BLUE,
  Dot,
  easel,
  edges,
  expectNear,
  NOTHING,
  perspective,
  quarters,
  RED,
  white,
  WHITE,
} from './fixtures.js'

describe('cameras', () => {
  test.each([1, 2])(
    'a rolled one at a pixel ratio of %i sees a particle as it sees a sprite',
    async (dpr) => {
      const { draw, state } = await easel({ ...perspective, dpr })
      state.camera.rotation.z = 0.7
      const picture = await draw(<Dot position={[0.4, 0.2, 2]} texture={quarters} />)
      const sprite = (
        <sprite position={[0.4, 0.2, 2]} scale={2}>
          <spriteMaterial map={quarters} />
        </sprite>
      )
      expect(picture.find().width).toBe(40 * dpr)
      expect(picture.distanceTo(await draw(sprite))).toBeLessThan(0.7)
    },
  )

  test('each gets its own facing, order and soft edge, in its own viewport', async () => {
    const { draw, run, state } = await easel()
    const field = createRef<ParticleFieldRef>()
    await draw(
      <>
        <ParticleField ref={field} size={3} softness={0} speed={0} sort="depth" depthFade={1} />
        <mesh position={[0, 1, 0.5]}>
          <boxGeometry args={[4, 1, 0.5]} />
          <meshBasicMaterial color="black" />
        </mesh>
      </>,
    )
    field.current!.emit(1, { position: [0, 0, 1], color: 'red' })
    field.current!.emit(1, { position: [0, 0, -0.25], color: 'blue' })
    run(0)
    const { gl, scene } = state
    gl.setScissorTest(true)
    for (const [x, z] of [
      [0, 10],
      [32, -10],
    ]) {
      const camera = new OrthographicCamera(-2, 2, 2, -2, 0.1, 50)
      camera.position.z = z
      camera.lookAt(0, 0, 0)
      gl.setViewport(x, 16, 32, 32)
      gl.setScissor(x, 16, 32, 32)
      gl.render(scene, camera)
    }
    const picture = readPicture(gl)
    expect([picture.at(16, 34), picture.at(48, 34)]).toEqual([RED, BLUE])
    // The bar is a quarter of a unit behind the red particle, and half a unit behind the blue.
    expectNear([...picture.at(16, 24), ...picture.at(48, 24)], [64, 0, 0, 255, 0, 0, 128, 255])
  })
})

test('clipping planes cut particles where they cut a mesh', async () => {
  const { draw, state } = await easel()
  state.gl.clippingPlanes = [new Plane(new Vector3(1, 0, 0), 0.5)]
  expect(edges(await draw(<Dot />))).toEqual([24, 16, 48, 48])
})

test('a pass that overrides materials leaves quads out, and they are back after it', async () => {
  const { draw, run, state } = await easel()
  state.scene.overrideMaterial = new MeshNormalMaterial()
  expect((await draw(<Dot />)).centre).toEqual(NOTHING)
  state.scene.overrideMaterial = null
  expect(run().centre).toEqual(WHITE)
})

test.each(['none', 'age', 'depth'] as const)(
  'with sort = %s, a death does not swap two others',
  async (sort) => {
    const { draw, run } = await easel()
    const field = createRef<ParticleFieldRef>()
    await draw(<ParticleField ref={field} size={2} speed={0} sort={sort} closedForm={sort === 'age'} />)
    field.current!.emit(1, { position: [0, 0, -5], lifetime: 0.1 })
    field.current!.emit(1, { color: 'red' })
    field.current!.emit(1, { color: 'blue' })
    expect([run().centre, run(0.2).centre]).toEqual([BLUE, BLUE])
    field.current!.emit(1, { color: 'red', position: [0, 0, -1] })
    expect(run().centre).toEqual(sort === 'depth' ? BLUE : RED)
  },
)

describe.each([true, false])('bounds, with closedForm = %s', (closedForm) => {
  test('follow the particles and not the emitter', async () => {
    const view = await easel()
    const ref = createRef<EmitterRef>()
    await view.draw(<Dot ref={ref} position-x={-20} velocity={[20, 0, 0]} closedForm={closedForm} />, 0.5)
    expect(view.state.gl.info.render.calls).toBe(0)
    expect(view.run(0.5).centre).toEqual(WHITE)
    ref.current!.scale.setScalar(0)
    expect(view.run(0).centre).toEqual(WHITE)
    view.run(0.5)
    expect(view.state.gl.info.render.calls).toBe(0)
  })

  test('hold the particles, are finite when there are none, and stop no ray', async () => {
    const view = await easel()
    const ref = createRef<EmitterRef>()
    await view.draw(
      <Dot ref={ref} position={[1, 2, 3]} velocity={[4, 0, 0]} size={1} closedForm={closedForm} />,
      1,
    )
    const box = new Box3().setFromObject(ref.current!)
    expectNear([...box.getCenter(new Vector3())], [5, 2, 3], 1e-4)
    expectNear([...box.getSize(new Vector3())], [Math.SQRT2, Math.SQRT2, Math.SQRT2], 1e-4)
    const ray = new Raycaster(new Vector3(5, 2, 9), new Vector3(0, 0, -1))
    expect(ray.intersectObject(view.state.scene)).toEqual([])
    await view.draw(<Emitter ref={ref} position={[1, 2, 3]} rate={0} closedForm={closedForm} />)
    box.setFromObject(ref.current!)
    expect([...box.min, ...box.max, ref.current!.field!.boundingSphere!.radius]).toEqual([
      1, 2, 3, 1, 2, 3, 0,
    ])
  })
})

test('everything is drawn again once a lost context is restored', async () => {
  const { draw, run, state } = await easel()
  const common = { rate: 60, seed: 1, time: 1, size: 0.3, sizeOverLife: [1, 0.5] }
  const before = await draw(
    <>
      <Emitter {...common} position-x={-1} texture={quarters} />
      <Emitter {...common} position-x={1} trail={{}} />
      <Emitter {...common} position-y={1} sort="depth" depthFade={1} />
    </>,
  )
  const next = (name: string) =>
    new Promise((resolve) => state.gl.domElement.addEventListener(name, () => setTimeout(resolve)))
  state.gl.forceContextLoss()
  await next('webglcontextlost')
  run()
  state.gl.forceContextRestore()
  await next('webglcontextrestored')
  expect(before.find().count).toBeGreaterThan(500)
  expect(run().distanceTo(before)).toBe(0)
})

test.each([{}, { closedForm: false }, { sort: 'depth' }, { trail: { segments: 2 } }] as const)(
  'each of more particles than a row of a texture holds is drawn in its place and colour, with %o',
  async (props) => {
    const { draw, run } = await easel({ width: 128, height: 128 })
    const field = createRef<ParticleFieldRef>()
    await draw(
      <ParticleField ref={field} size={1 / 8} speed={0} texture={white} capacity={4096} {...props} />,
    )
    const cells = Array.from({ length: 4096 }, (_, i) => [i & 63, i >> 6, i % 3 ? 'red' : 'blue'] as const)
    cells.forEach(([x, y, color], i) => {
      field.current!.emit(1, { position: [(x - 31.5) / 8, (31.5 - y) / 8, 0], color })
      // The rest then start in the middle of a row.
      if (i === 100) run(0)
    })
    const picture = run(0)
    const wrong = cells.filter(
      ([x, y, color]) => `${picture.at(2 * x, 2 * y)}` !== `${color === 'red' ? RED : BLUE}`,
    )
    expect(wrong).toEqual([])
  },
)

test('a callback that draws soft particles of its own during the depth pass leaves the picture as it was', async () => {
  const { draw, run, state } = await easel()
  const other = new Scene()
  const target = new WebGLRenderTarget(8, 8)
  let nested = false
  const drawOther = (gl: WebGLRenderer) => {
    if (!nested) return
    const before = gl.getRenderTarget()
    gl.setRenderTarget(target)
    gl.render(other, state.camera.clone())
    gl.setRenderTarget(before)
  }
  const alone = await draw(
    <>
      <mesh position-z={-0.5} onBeforeRender={drawOther}>
        <planeGeometry args={[9, 9]} />
        <meshBasicMaterial color="black" />
      </mesh>
      <Dot depthFade={1} />
      {createPortal(<Dot depthFade={1} />, other)}
    </>,
  )
  expectNear(alone.centre, [128, 128, 128, 255])
  nested = true
  expect(run().distanceTo(alone)).toBe(0)
})
