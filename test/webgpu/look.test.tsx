import { paintSprite, type EmitterProps } from 'r3f-particle-kit'
import type { ReactNode } from 'react'
import {
  BoxGeometry,
  ConeGeometry,
  DataTexture,
  EquirectangularReflectionMapping,
  NearestFilter,
} from 'three'
import { expect, test } from 'vitest'
import { sideBySide, type Kit } from './support/side-by-side.js'

/** Where the renderers agree, only rounding and the odd edge pixel differ. A wrong feature gives several times this. */
const ALIKE = 0.04

const camera = { position: [1, 1.5, 4] as const, fov: 50 }
const spray = {
  seed: 3,
  rate: 14,
  speed: [0.6, 1.6],
  size: [0.4, 0.7],
  angle: [0, 6],
  spin: [-2, 2],
  lifetime: [0.9, 1.5],
  color: ['#ff6040', '#40c0ff', '#ffffff'],
} satisfies EmitterProps
const arrow = paintSprite(
  (u, v) => [u > 0 ? 1 : 0.2, v > 0 ? 1 : 0.3, 0.5, Math.abs(u) < (1 - v) / 2 ? 1 : 0],
  [32, 48],
)
const sheet = paintSprite(
  (u, v) => [(u + 1) / 2, (v + 1) / 2, u * v > 0 ? 1 : 0, 0.6 + 0.4 * Math.sin(9 * u)],
  64,
)
const checks = new DataTexture(
  new Uint8Array([255, 0, 0, 255, 0, 128, 0, 255, 0, 0, 255, 255, 90, 90, 90, 128]),
  2,
  2,
)
Object.assign(checks, { magFilter: NearestFilter, needsUpdate: true })
const cone = new ConeGeometry(0.4, 1, 6)
const stirred = { forces: [{ type: 'turbulence', strength: 4 }] } satisfies EmitterProps

const looks: Record<string, EmitterProps> = {
  disc: {},
  'hard disc, stepped': { softness: 0, opacity: [0.3, 1], ...stirred },
  'specks under two pixels': { size: 0.04, rate: 300 },
  additive: { blending: 'additive', intensity: 0.5 },
  multiply: { blending: 'multiply' },
  curves: { sizeOverLife: [0.2, 1.5], opacityOverLife: [1, 0.2], colorOverLife: ['white', 'red'] },
  'sprite with an anchor': { texture: arrow, anchor: [0.1, 0] },
  'built-in sprite with an aspect': { texture: { sprite: 'spark' }, aspect: 0.5 },
  'nearest texels': { texture: checks },
  'stretched along the velocity': { facing: 'velocity', stretch: 0.4, size: 0.2, texture: arrow, ...stirred },
  upright: { facing: 'upright', texture: arrow },
  flat: { facing: 'flat', texture: arrow, space: 'local', rotation: [0.5, 0, 0], scale: 1.3 },
  'flipbook over life': { texture: sheet, flipbook: { columns: 4, rows: 2, blend: true, pingPong: true } },
  'flipbook at a rate': {
    texture: sheet,
    flipbook: { columns: 3, rows: 3, fps: 7, randomStart: true, closing: 2 },
  },
  'sorted by depth': { sort: 'depth', softness: 0, size: 1 },
  'lit quads': { lit: true },
  'lit meshes': { geometry: new BoxGeometry() },
  'meshes along the velocity': {
    geometry: cone,
    facing: 'velocity',
    stretch: 0.2,
    lit: false,
    texture: sheet,
  },
  trail: { size: 0.2, trail: { length: 0.5, segments: 6, colorOverLength: ['white', 'lime'] }, ...stirred },
  depthFade: { depthFade: 1, nearFade: 0, size: 1 },
  nearFade: { nearFade: 8 },
  'no depth test': { depthTest: false, position: [0, 0, -2] },
}

const setting = (more?: ReactNode) => (
  <>
    <color attach="background" args={['#778']} />
    <ambientLight intensity={0.4} />
    <directionalLight position={[3, 2, 1]} intensity={2} />
    <mesh position={[0, 0, -0.5]}>
      <planeGeometry args={[40, 40]} />
      <meshBasicMaterial color="#778" />
    </mesh>
    {more}
  </>
)

const emitter =
  (props: EmitterProps, onGpu = false) =>
  ({ Emitter }: Kit, isWebGpu: boolean) => (
    <Emitter {...spray} {...props} simulate={onGpu && isWebGpu ? 'gpu' : 'cpu'} />
  )

test('each look is drawn as WebGL draws it', async () => {
  const compare = await sideBySide(setting(), { camera })
  for (const [name, props] of Object.entries(looks))
    expect.soft(await compare(emitter(props)), name).toBeLessThan(ALIKE)
  for (const name of ['curves', 'stretched along the velocity', 'hard disc, stepped'])
    expect.soft(await compare(emitter(looks[name], true)), `${name}, on the GPU`).toBeLessThan(ALIKE)
  const different = await compare((kit, isWebGpu) => emitter({ seed: isWebGpu ? 4 : 3 })(kit, false))
  expect(different).toBeGreaterThan(10 * ALIKE)
})

test('the WebGL 2 fallback draws them too', async () => {
  const compare = await sideBySide(setting(), { camera }, { forceWebGL: true })
  for (const name of ['curves', 'flipbook over life', 'sorted by depth', 'lit meshes', 'trail'])
    expect.soft(await compare(emitter(looks[name])), name).toBeLessThan(ALIKE)
})

test('fog tints what covers and hides what adds, under an orthographic camera too', async () => {
  const compare = await sideBySide(setting(<fog attach="fog" args={['#778', 5, 15]} />))
  for (const name of ['disc', 'additive', 'depthFade'])
    expect.soft(await compare(emitter(looks[name])), name).toBeLessThan(ALIKE)
})

test('lit particles take the light of the environment', async () => {
  const sky = paintSprite((_u, v) => [0.5 + v / 2, 0.5, 0.5 - v / 2, 1], [64, 32])
  sky.mapping = EquirectangularReflectionMapping
  const compare = await sideBySide(<primitive attach="environment" object={sky} />, { camera })
  expect(await compare(emitter({ ...looks['lit meshes'], color: 'white' }))).toBeLessThan(ALIKE)
})

test('particles cast and take shadows', async () => {
  const compare = await sideBySide(
    <>
      <color attach="background" args={['black']} />
      <ambientLight intensity={0.3} />
      <directionalLight position={[0.5, 5, 0.3]} intensity={2.5} castShadow shadow-normalBias={0.05} />
      <mesh position={[0, -1, 0]} rotation-x={-Math.PI / 2} receiveShadow>
        <planeGeometry args={[40, 40]} />
        <meshLambertMaterial />
      </mesh>
    </>,
    { camera, shadows: 'percentage' },
  )
  const boxes = { ...looks['lit meshes'], castShadow: true, receiveShadow: true }
  expect(await compare(emitter(boxes, true))).toBeLessThan(2 * ALIKE)
  const withoutShadows = await compare((kit, isWebGpu) =>
    emitter({ ...boxes, castShadow: !isWebGpu })(kit, false),
  )
  expect(withoutShadows).toBeGreaterThan(5 * ALIKE)
})
