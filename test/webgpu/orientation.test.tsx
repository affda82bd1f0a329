import { createRef, type ReactNode } from 'react'
import { paintSprite, type EmitterHandle, type EmitterProps } from 'r3f-particle-kit'
import { BoxGeometry, DoubleSide, NearestFilter, PlaneGeometry, Quaternion, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { nextShadows, paths, twinEasel } from './support/renderers.js'

/** Only the odd edge pixel differs. */
const ALIKE = 0.02

const wedge = new BoxGeometry(1, 0.6, 0.4).translate(0.2, 0.1, 0.15)
const plane = new PlaneGeometry()
const corner = paintSprite((u, v) => (u > 0 && v > 0 ? [1, 0.1, 0.1, 1] : [1, 1, 1, 1]), 2)
corner.magFilter = NearestFilter
const options = { linear: true, shadows: 'percentage', camera: { position: [2, 3, 6], fov: 35 } } as const
const setting = (
  <>
    <color attach="background" args={['#000']} />
    <ambientLight intensity={0.5} />
    <directionalLight position={[1, 8, 4]} intensity={2} castShadow shadow-mapSize={[128, 128]} />
    <mesh position-y={-1.6} rotation-x={-Math.PI / 2} receiveShadow>
      <planeGeometry args={[9, 9]} />
      <meshLambertMaterial color="#446" />
    </mesh>
  </>
)

type Triple = [number, number, number]
const Twin = ({ quad = false, ...props }) => (
  <mesh geometry={quad ? plane : wedge} scale={2} castShadow {...props}>
    <meshLambertMaterial map={quad ? corner : null} side={quad ? DoubleSide : undefined} />
  </mesh>
)
const along = (direction: Triple) =>
  new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), new Vector3(...direction).normalize())

describe.each(paths)('on $name', (path) => {
  const One = ({ quad, ...props }: EmitterProps & { quad?: boolean }) => (
    <path.kit.Emitter
      {...(quad ? { texture: corner } : { geometry: wedge })}
      {...{ bursts: [{ time: 0, count: 1 }], speed: 0, size: 2, lifetime: 2, seed: 1, lit: true }}
      castShadow
      simulate={path.simulate}
      {...props}
    />
  )
  const easel = async () => {
    const made = await twinEasel(path, setting, options)
    const holds = async (what: string, particles: ReactNode, twin: ReactNode, seconds = 0.05) =>
      expect.soft(await made.differs(await made.draw(particles, seconds), twin), what).toBeLessThan(ALIKE)
    return { ...made, holds }
  }

  test.each([true, false])('a particle is turned and sized as a mesh is (quad: %s)', async (quad) => {
    const { holds, draw, differs } = await easel()
    const tumbling = { quad, orientation: [0.3, 2.5, -0.4], angularVelocity: [1, -3, 0.6] } as const
    const sized = { sizeAxes: [1.2, 0.5, 2], sizeAxesOverLife: [null, [1, 3], [1, 0]] } as const
    const twin = <Twin quad={quad} rotation={[0.8, 1, -0.1]} scale={[2.4, 1.5, 3]} />
    const turned = (child: ReactNode) => <group rotation={[0.2, -0.5, 0.4]}>{child}</group>
    const rates = { ...tumbling, ...sized }
    await holds('fixed', turned(<One {...rates} facing="fixed" />), turned(twin), 0.5)
    await holds('world', turned(<One {...rates} facing="world" space="local" />), twin, 0.5)
    const mirrored = (child: ReactNode) => <group scale={[-1, 1, 1]}>{turned(child)}</group>
    await holds('mirrored', mirrored(<One {...rates} facing="fixed" />), mirrored(twin), 0.5)
    // The measure can tell one turn from another.
    expect(await differs(await draw(<One {...rates} facing="fixed" />, 0.5), turned(twin))).toBeGreaterThan(
      0.2,
    )
  })

  test('a fixed particle keeps the axes of its birth, and a decal lies across its direction', async () => {
    const { view, show, draw, differs, holds } = await easel()
    await draw(<One quad facing="fixed" rotation-y={0.8} />, 0.05)
    await show(<One quad facing="fixed" rotation-y={-0.5} />, true)
    expect(await differs(view.run(0.1, 20), <Twin quad rotation-y={0.8} />)).toBeLessThan(ALIKE)

    const direction: Triple = [1, 2, 1.5]
    const decal = (
      <group quaternion={along(direction)}>
        <Twin quad rotation-x={-Math.PI / 2} />
      </group>
    )
    for (const quad of [true, false]) {
      const ref = createRef<EmitterHandle>()
      await draw(<One ref={ref} quad={quad} facing="direction" bursts={[]} />)
      ref.current!.emit(1, { direction })
      await nextShadows()
      const twin = quad ? decal : <Twin quaternion={along(direction)} />
      expect(await differs(view.run(0.05, 20), twin)).toBeLessThan(ALIKE)
    }
    await holds('a turned emitter', <One quad facing="direction" quaternion={along(direction)} />, decal)
  })

  test('spinOverLife turns by the area under its curve, at any frame rate', async () => {
    const { draw, differs } = await easel()
    // Over the first half of a 2 s life, the curve's area is 1.5 s.
    const props = { facing: 'world', spinOverLife: [2, 0], spin: 40, angularVelocity: [0.4, 0, 0] } as const
    for (const hz of [20, 48]) {
      const picture = await draw(<One {...props} />, 1, hz)
      expect(await differs(picture, <Twin rotation={[0.6, 60, 0]} />)).toBeLessThan(ALIKE)
    }
  })

  test('a standing particle follows its props, and emit gives values that the config has none of', async () => {
    const { view, show, draw, differs } = await easel()
    const standing = { count: 1, bursts: [], lifetime: Infinity, 'rotation-x': 0.5 }
    await draw(<One {...standing} />, 0.05)
    await show(<One {...standing} facing="fixed" orientation={[0.2, 1, 0]} sizeAxes={[1, 2, 1]} />, true)
    const twin = <Twin rotation={[0.7, 1, 0]} scale={[2, 4, 2]} />
    expect(await differs(view.run(0.05, 20), twin)).toBeLessThan(ALIKE)

    const ref = createRef<EmitterHandle>()
    await draw(<One ref={ref} bursts={[]} />)
    ref.current!.emit(1, { orientation: [0.7, 1, 0], sizeAxes: [1, 2, 1] })
    await nextShadows()
    expect(await differs(view.run(0.05, 20), twin)).toBeLessThan(ALIKE)
  })
})

test('a particle whose centre is out of view is drawn as far as its longest axis reaches', async () => {
  const [path] = paths
  const { view, draw } = await twinEasel(path, null, {})
  const ref = createRef<EmitterHandle>()
  await draw(
    <path.kit.Emitter
      ref={ref}
      rate={0}
      speed={0}
      size={1}
      texture={corner}
      position-x={9}
      sizeAxesOverLife={[[2], null, null]}
    />,
  )
  ref.current!.emit(1, { sizeAxes: [8, 1, 1] })
  expect(view.run(0.05, 20).find().left).toBe(48)
})

test('each particle has its own blend of two spinOverLife curves', async () => {
  const [path] = paths
  const { draw } = await twinEasel(path, null, {})
  const needles = (spinOverLife: EmitterProps['spinOverLife']) =>
    draw(
      <path.kit.Emitter
        {...{
          bursts: [{ time: 0, count: 200 }],
          speed: 0,
          size: 1.8,
          aspect: 10,
          anchor: [0, 0.5],
          spinOverLife,
        }}
        texture={corner}
        spin={Math.PI / 2}
      />,
      1,
    )
  // They fan out over the quarter between three o'clock and twelve.
  const fan = await needles({ between: [[0], [1]] })
  expect(fan.find()).toMatchObject({ left: expect.closeTo(31, -0.5), bottom: expect.closeTo(33, -0.5) })
  expect(fan.find().count).toBeGreaterThan(0.95 * (Math.PI / 4) * (1.8 * 16) ** 2)
})
