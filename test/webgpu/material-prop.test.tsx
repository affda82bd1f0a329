import { paintSprite, type EmitterProps } from 'r3f-particle-kit'
import {
  DataTexture,
  EquirectangularReflectionMapping,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshStandardMaterial,
  BoxGeometry,
  PlaneGeometry,
  SphereGeometry,
  type Material,
} from 'three'
import { GLTFExporter } from 'three/examples/jsm/exporters/GLTFExporter.js'
import { normalLocal, positionLocal, uv, vec3 } from 'three/tsl'
import { MeshLambertNodeMaterial } from 'three/webgpu'
import { describe, expect, test, vi } from 'vitest'
import { nextShadows, paths, twinEasel } from './support/renderers.js'

/** Only rounding differs. */
const SAME = 0.01

function pattern(...pixels: number[][]) {
  const texture = new DataTexture(new Uint8Array(pixels.flat()), 2, 2)
  return Object.assign(texture, { needsUpdate: true })
}
const map = pattern([255, 60, 0, 255], [255, 255, 255, 0], [0, 90, 255, 255], [250, 220, 0, 255])
const normalMap = pattern(
  [220, 128, 200, 255],
  [40, 128, 200, 255],
  [128, 220, 200, 255],
  [128, 40, 200, 255],
)
const sky = Object.assign(
  new DataTexture(
    new Uint8Array(4 * 64 * 32).map((_, i) => (i * 0.031) % 256),
    64,
    32,
  ),
  {
    mapping: EquirectangularReflectionMapping,
    needsUpdate: true,
  },
)
const box = new BoxGeometry()
const smooth = new SphereGeometry(0.5, 12, 8)
smooth.computeTangents()

const options = { linear: true, shadows: 'percentage', camera: { position: [2, 3, 6], fov: 35 } } as const
const setting = (
  <>
    <color attach="background" args={['#000']} />
    <directionalLight
      position={[1, 8, 4]}
      intensity={2}
      castShadow
      shadow-mapSize={[128, 128]}
      shadow-normalBias={0.05}
    />
    <mesh position={[0.4, 3, 1.6]} scale={0.5} geometry={box} castShadow />
    <mesh position-y={-1.6} rotation-x={-Math.PI / 2} receiveShadow>
      <planeGeometry args={[9, 9]} />
      <meshLambertMaterial color="#668" />
    </mesh>
  </>
)
const Twin = (props: object) => (
  <mesh
    geometry={box}
    rotation={[0.3, 0.5, 0.2]}
    scale={[2.4, 2, 1.6]}
    position-x={0.25}
    castShadow
    receiveShadow
    {...props}
  />
)

describe.each(paths)('on $name', (path) => {
  const One = (props: EmitterProps) => (
    <path.kit.Emitter
      {...{
        count: 1,
        size: 2,
        seed: 1,
        geometry: box,
        simulate: path.simulate,
        castShadow: true,
        receiveShadow: true,
      }}
      {...{
        orientation: [0.3, 0.5, 0.2],
        sizeAxes: [1.2, 1, 0.8],
        position: [0.25, 0, 0],
        rotation: [1, 0, 0],
      }}
      {...props}
    />
  )

  test('a standard material gives the pixels of an ordinary mesh, with maps, environment and shadows', async () => {
    const { view, draw, differs } = await twinEasel(path, setting, options)
    view.state.scene.environment = sky
    const material = new MeshStandardMaterial({
      map,
      normalMap,
      metalness: 0.6,
      roughness: 0.4,
      alphaTest: 0.5,
      side: 2,
    })
    const before = { ...material, color: material.color.clone() }
    const picture = await draw(<One material={material} geometry={smooth} />, 0.05)
    expect({ ...material }).toEqual(before)
    expect(await differs(picture, <Twin material={material} geometry={smooth} />)).toBeLessThan(SAME)
  })

  test('it takes colour and opacity, follows its material, and keeps pierced props to itself', async () => {
    const { view, draw, differs } = await twinEasel(path, setting, options)
    const material = new MeshLambertMaterial()
    const pierced = { 'material-emissive': '#004', castShadow: false }
    await draw(<One material={material} color="#0ff" opacity={0.6} {...pierced} />, 0.05)
    Object.assign(material, { map, needsUpdate: true }).color.set('#ff0')
    await nextShadows()
    const picture = view.run(0.05, 20)
    expect(material.emissive.getHex()).toBe(0)
    const solidMap = pattern([255, 60, 0, 255], [255, 255, 255, 255], [0, 90, 255, 255], [250, 220, 0, 255])
    const twin = new MeshLambertMaterial({
      map: solidMap,
      color: '#0f0',
      emissive: '#004',
      transparent: true,
      opacity: 0.6,
    })
    expect(await differs(picture, <Twin material={twin} castShadow={false} />)).toBeLessThan(SAME)
  })

  test("the material's own shader code runs as it does on a mesh", async () => {
    const { draw, differs } = await twinEasel(path, setting, options)
    let material: Material = new MeshLambertMaterial()
    material.onBeforeCompile = (shader) => {
      shader.uniforms.swell = { value: 0.2 }
      shader.vertexShader = shader.vertexShader
        .replace('#include <common>', '$&\nuniform float swell;')
        .replace('#include <begin_vertex>', '$&\ntransformed += swell * normal * position.y;')
    }
    if (path.simulate === 'gpu')
      material = new MeshLambertNodeMaterial({
        positionNode: positionLocal.add(normalLocal.mul(0.1)),
        colorNode: vec3(uv(), 1),
      })
    const picture = await draw(<One material={material} closedForm={false} />, 0.05)
    expect(await differs(picture, <Twin material={material} />)).toBeLessThan(SAME)
  })
})

test('a mesh in a glTF file is drawn once it has loaded, and a missing file or node is named', async () => {
  const [path] = paths
  const { view, draw, differs } = await twinEasel(path, null, {})
  const card = new PlaneGeometry(1, 0.5).translate(0.2, 0.3, 0)
  const texture = paintSprite((_, v) => (v > 0 ? [1, 0, 0, 1] : [0, 0, 1, 1]))
  // glTF counts v from the top.
  const saved = card.clone()
  for (let i = 0; i < 4; i++) saved.attributes.uv.setY(i, 1 - card.attributes.uv.getY(i))
  const model = new Group().add(
    new Mesh(box),
    Object.assign(new Mesh(saved).translateX(5), { name: 'Gold card' }),
  )
  const url = URL.createObjectURL(
    new Blob([(await new GLTFExporter().parseAsync(model, { binary: true })) as ArrayBuffer]),
  )
  const onError = vi.fn()
  const Card = (props: EmitterProps) => (
    <path.kit.Emitter count={1} size={2} lit={false} {...{ texture, onError }} {...props} />
  )

  expect((await draw(<Card geometry={{ url, node: 'Gold card' }} />, 0.05)).find().count).toBe(0)
  await expect.poll(() => view.run().find().count, { timeout: 60_000 }).toBe(32 * 16)
  const twin = <mesh geometry={card} scale={2} material={new MeshBasicMaterial({ map: texture })} />
  expect(await differs(view.run(), twin)).toBeLessThan(0.02)

  await draw(<Card geometry={{ url, node: 'Gold crad' }} />)
  await expect
    .poll(() => onError.mock.lastCall?.[0].message)
    .toMatch(/geometry\.node: "Gold crad" is not a mesh in.*Gold card/)
  await draw(<Card geometry={{ url: 'data:,' }} />)
  await expect
    .poll(() => onError.mock.lastCall?.[0].message)
    .toMatch(/geometry\.url: could not load "data:,"/)
})
