// What must hold in a scene on either renderer. Each field is drawn beside a twin made of three's own meshes.
import { Clone, CubeCamera, Preload, RenderTexture } from '@react-three/drei'
import { useFrame, type ThreeElements } from '@react-three/fiber'
import { createRef, useRef, type ReactNode } from 'react'
import type * as webgl from 'r3f-particle-kit'
import type { EffectConfig, EmitterProps, EmitterRef, ParticleFieldRef } from 'r3f-particle-kit'
import { BoxGeometry, MeshNormalMaterial, type Group, type Material, type Mesh } from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { describe, expect, test, vi } from 'vitest'
import { BLUE, edges, expectNear, NOTHING, perspective, RED, white, WHITE } from '../look/fixtures.js'
import type { mount as mountWebGl, MountOptions } from './mount.js'

type View = Awaited<ReturnType<typeof mountWebGl>>

export interface Subject {
  kit: Pick<typeof webgl, 'Emitter' | 'ParticleField' | 'Effect'>
  mount(scene: ReactNode, options?: MountOptions): Promise<View>
  /** Starts to count the programs that are linked. */
  countLinks(view: View): () => number
  isWebGl: boolean
}

const still = { count: 1, size: 2, speed: 0, texture: white, seed: 1 }

type SquareProps = ThreeElements['mesh'] & { color?: string; opacity?: number; transparent?: boolean }

function Square({ color = 'white', opacity = 1, transparent = true, ...props }: SquareProps) {
  return (
    <mesh {...props}>
      <planeGeometry args={[2, 2]} />
      <meshBasicMaterial {...{ color, opacity, transparent }} depthWrite={false} />
    </mesh>
  )
}

/** Draws the canvas's scene in a frame callback, as a mirror does. */
const Mirror = ({ onDraw }: { onDraw?: () => void }) =>
  useFrame(({ gl, scene, camera }) => {
    gl.render(scene, camera)
    onDraw?.()
  })

export function testInScenes({
  kit: { Emitter, ParticleField, Effect },
  mount,
  countLinks,
  isWebGl,
}: Subject) {
  const Dot = (props: EmitterProps) => <Emitter {...still} {...props} />

  describe('a drawing that a frame callback makes', () => {
    test.each([true, false])("shows this frame's particles, with closedForm = %s", async (closedForm) => {
      const Twin = () => {
        const ref = useRef<Mesh>(null)
        useFrame(({ clock }) => void (ref.current!.position.x = 6 * clock.elapsedTime - 1))
        return <Square ref={ref} />
      }
      const screen = (content: ReactNode) => (
        <mesh>
          <planeGeometry args={[4, 4]} />
          <meshBasicMaterial>
            <RenderTexture attach="map" width={64} height={64} samples={0}>
              {content}
            </RenderTexture>
          </meshBasicMaterial>
        </mesh>
      )
      const view = await mount(screen(<Dot position-x={-1} velocity={[6, 0, 0]} closedForm={closedForm} />))
      const twin = await mount(screen(<Twin />))
      for (const left of [8, 16, 24]) {
        const drawn = [view, twin].map((each) => edges(each.run(1 / 12, 12)))
        expect(drawn).toEqual(Array(2).fill([left, 16, left + 32, 48]))
      }
    })

    test('leaves an emitter that is moved after it no further behind, and takes no time twice', async () => {
      const ref = createRef<EmitterRef>()
      const Mover = () => useFrame((_, delta) => void (ref.current!.position.x += 6 * delta))
      const view = await mount(
        <>
          <Mirror />
          <Mover />
          <Emitter ref={ref} rate={60} speed={0} />
        </>,
      )
      for (let frame = 0; frame < 6; frame++) view.run()
      const particles = ref.current!.snapshot()
      expectNear([particles.at(-1)!.position[0], particles.at(-1)!.age, particles.length], [0.6, 0, 6], 1e-4)
    })

    test('does not keep what is emitted after it out of the frame, and lets a canvas on demand come to rest', async () => {
      const ref = createRef<EmitterRef>()
      let emitted = false
      const once = () => void (emitted || ((emitted = true), ref.current!.emit(1)))
      const view = await mount(
        <>
          <Mirror onDraw={once} />
          <Dot ref={ref} count={0} rate={0} lifetime={Infinity} />
        </>,
      )
      view.state.set({ frameloop: 'demand' })
      const invalidate = vi.fn()
      view.state.set({ invalidate })
      expect(view.run().centre).toEqual(WHITE)
      invalidate.mockClear()
      view.run()
      expect(invalidate).not.toHaveBeenCalled()
    })

    test.runIf(isWebGl)('has a standing population in it on the first frame', async () => {
      const reflected = async (content: ReactNode) => {
        const ball = (
          <CubeCamera frames={1} resolution={16}>
            {(texture) => (
              <mesh>
                <sphereGeometry />
                <meshBasicMaterial envMap={texture} />
              </mesh>
            )}
          </CubeCamera>
        )
        return (
          await mount(
            <>
              {ball}
              {content}
            </>,
          )
        ).run().centre
      }
      const twin = await reflected(<Square position-z={12} scale={8} rotation-y={Math.PI} color="red" />)
      expect([await reflected(<Dot position-z={12} size={16} color="red" />), twin]).toEqual([RED, RED])
    })
  })

  describe('among transparent things', () => {
    test('fields whose particles lie round their origins keep the order of those, and do not flicker', async () => {
      const cloud = {
        ...still,
        count: 12,
        lifetime: 0.2,
        size: 3,
        shape: { type: 'box', size: [1, 1, 4] },
      } as const
      const view = await mount(
        <>
          <Emitter {...cloud} color="red" position-z={0.05} />
          <Emitter {...cloud} color="blue" seed={2} closedForm={false} />
        </>,
      )
      for (let frame = 0; frame < 8; frame++) expect(view.run(0.1).centre).toEqual(RED)
    })

    test.each([1, -1])('a field is ordered by its particles at z = %i, and not by its origin', async (z) => {
      const field = createRef<ParticleFieldRef>()
      const glass = <Square position-z={z / 2} color="blue" opacity={0.5} />
      const view = await mount(
        <>
          {glass}
          <ParticleField ref={field} {...still} count={0} color="red" />
        </>,
      )
      field.current!.emit(1, { position: [0, 0, z] })
      const { centre } = view.run()
      await view.update(
        <>
          {glass}
          <Square position-z={z} color="red" />
        </>,
      )
      expectNear(centre, view.run().centre)
    })

    test("an effect's layers, and emitters at one place, keep their order however their particles wander", async () => {
      const first = { ...still, color: 'red', velocity: [0, 0, 1] as [number, number, number] }
      const second = { ...still, color: 'blue', velocity: [0, 0, -1] as [number, number, number] }
      const effect: EffectConfig = {
        version: 1,
        layers: [
          { name: 'a', ...first },
          { name: 'b', ...second },
        ],
      }
      const view = await mount(<Effect effect={effect} />)
      expect([view.run(0.5).centre, view.run(5).centre]).toEqual([BLUE, BLUE])
      await view.update(
        <group position={[0.1, 0.2, 0.3]}>
          <Emitter {...first} rotation-z={0.7} />
          <Emitter {...second} />
        </group>,
      )
      for (let frame = 0; frame < 5; frame++) expect(view.run(0.1).centre).toEqual(BLUE)
    })
  })

  describe('no program is linked', () => {
    test.each(['compileAsync', 'Preload'] as const)(
      'at the first emit of an emitter that was idle during %s',
      async (way) => {
        const refs = [createRef<EmitterRef>(), createRef<EmitterRef>()]
        // three's WebGPURenderer compiles only what is visible.
        const scene = (visible: boolean) => (
          <>
            <Dot ref={refs[0]} count={0} rate={0} lifetime={1} sizeOverLife={[1, 2]} />
            <Dot ref={refs[1]} count={0} rate={0} closedForm={false} trail={{}} visible={visible} />
            {way === 'Preload' && isWebGl && <Preload all />}
          </>
        )
        const view = await mount(scene(!isWebGl))
        const { gl, camera } = view.state
        if (way === 'compileAsync' || !isWebGl) await gl.compileAsync(view.state.scene, camera)
        // That renderer has a last pass of its own.
        if (!isWebGl) view.run()
        const links = countLinks(view)
        await view.update(scene(true))
        for (const ref of refs) ref.current!.emit(1)
        expect([view.run().centre, links()]).toEqual([WHITE, 0])
      },
    )

    test.each([false, true])(
      'for an explosion after the last has unmounted, with StrictMode = %s',
      async (strict) => {
        const view = await mount(<Effect preset="explosion" seed={1} />, { strict })
        const first = view.run(0.1)
        const links = countLinks(view)
        for (let turn = 0; turn < 2; turn++) {
          await view.update(null)
          view.run()
          await view.update(<Effect preset="explosion" seed={1} />)
          expect([view.run(0.1).distanceTo(first), links()]).toEqual([expect.closeTo(0, 1), 0])
        }
      },
    )
  })

  describe('what is set on the mesh or its material', () => {
    test("stays, beside the emitter's own", async () => {
      const ref = createRef<EmitterRef>()
      const view = await mount(<Dot ref={ref} />)
      const { field } = ref.current!
      field.layers.enable(5)
      field.renderOrder = 3
      ;(field.material as Material).depthTest = false
      await view.update(<Dot ref={ref} intensity={2} castShadow />)
      ref.current!.layers.set(2)
      expect(view.run().centre).toEqual(NOTHING)
      expect(field).toMatchObject({ renderOrder: 3, castShadow: true, layers: { mask: 32 + 4 } })
      expect((field.material as Material).depthTest).toBe(false)
      view.state.camera.layers.set(5)
      expect(view.run().centre).toEqual(WHITE)
    })

    test.each([Emitter, ParticleField])(
      'by a pierced prop shows particles through a transmissive material',
      async (Kind) => {
        const scene = (content: ReactNode) => (
          <>
            <color attach="background" args={['black']} />
            <ambientLight intensity={0} />
            <mesh position-z={1}>
              <planeGeometry args={[4, 4]} />
              <meshPhysicalMaterial transmission={1} roughness={0} />
            </mesh>
            {content}
          </>
        )
        const view = await mount(scene(<Square color="red" transparent={false} />), perspective)
        const twin = view.run().centre
        expect(twin[0]).toBeGreaterThan(200)
        for (const intensity of [0.99, 1]) {
          await view.update(
            scene(<Kind {...still} color="red" intensity={intensity} material-transparent={false} />),
          )
          expectNear(view.run().centre, twin, 3)
        }
        // Without the prop it is as a transparent mesh is, which only a `WebGPURenderer` shows there.
        await view.update(scene(<Kind {...still} color="red" />))
        const plain = view.run().centre
        await view.update(scene(<Square color="red" />))
        expectNear(plain, view.run().centre, 3)
      },
    )
  })

  test.each([true, false])(
    'a material that overrides all draws mesh particles as meshes, with closedForm = %s',
    async (closedForm) => {
      const box = new BoxGeometry()
      const view = await mount(
        <mesh geometry={box} position-x={0.5} rotation-y={0.5} scale={2} />,
        perspective,
      )
      view.state.scene.overrideMaterial = new MeshNormalMaterial()
      const twin = view.run()
      await view.update(
        <>
          <Dot
            geometry={box}
            texture={null}
            facing="upright"
            angle={0.5}
            velocity={[1, 0, 0]}
            closedForm={closedForm}
          />
          <Dot position={[-1, 1, 3]} />
        </>,
      )
      expect(twin.find().count).toBeGreaterThan(1000)
      expect(view.run(0.5).distanceTo(twin)).toBeLessThan(0.2)
    },
  )

  describe('a copy of the scene', () => {
    const glow = (ref: React.Ref<Group>) => (
      <group ref={ref}>
        <Dot blending="additive" color={[0.1, 0.1, 0.1]} />
        <ParticleField
          {...still}
          blending="additive"
          color={[0.1, 0, 0]}
          closedForm={false}
          count={3}
          trail={{}}
        />
      </group>
    )

    test('leaves the original drawn once', async () => {
      const ref = createRef<Group>()
      const view = await mount(<>{glow(ref)}</>)
      const alone = view.run()
      const group = ref.current!
      for (const copy of [
        <primitive object={group.clone()} />,
        <Clone object={group} />,
        <Clone object={group} deep />,
      ]) {
        await view.update(
          <>
            {glow(ref)}
            {copy}
          </>,
        )
        expect([view.run().distanceTo(alone), view.run().distanceTo(alone)]).toEqual([0, 0])
        await view.update(<>{glow(ref)}</>)
      }
    })

    test('in a glTF file is valid', async () => {
      vi.spyOn(console, 'warn').mockImplementation(() => {})
      const ref = createRef<Group>()
      const view = await mount(glow(ref))
      view.run()
      const file = JSON.stringify(await new GLTFExporter().parseAsync(ref.current!))
      const { meshes, accessors } = JSON.parse(file)
      expect(file).not.toMatch(/null/)
      for (const { primitives } of meshes) {
        const counts = Object.values<number>(primitives[0].attributes).map((index) => accessors[index].count)
        expect(new Set(counts).size).toBe(1)
      }
      expect((await new GLTFLoader().parseAsync(file, '')).scene.children).toHaveLength(1)
    })
  })
}
