import { EffectComposer, Outline, SelectiveBloom } from '@react-three/postprocessing'
import { act } from '@testing-library/react'
import * as kit from 'r3f-particle-kit'
import { createRef, type ReactNode, type RefObject } from 'react'
import { AmbientLight, BoxGeometry, type Object3D } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { mount } from '../support/mount.js'
import { Picture } from '../support/picture.js'
import { testInScenes } from '../support/scene-cases.js'
import { BLUE, Dot, expectNear, GREEN, perspective, RED } from './fixtures.js'

testInScenes({
  kit,
  mount,
  countLinks({ state }) {
    const link = vi.spyOn(state.gl.getContext(), 'linkProgram')
    return () => link.mock.calls.length
  },
  isWebGl: true,
})

const lights = [new AmbientLight()]

test.each<[string, (selection: RefObject<Object3D>[]) => ReactNode]>([
  [
    'Outline',
    (selection) => (
      <Outline
        selection={selection}
        visibleEdgeColor={0xff0000}
        hiddenEdgeColor={0x0000ff}
        edgeStrength={9}
      />
    ),
  ],
  [
    'SelectiveBloom',
    (selection) => (
      <SelectiveBloom selection={selection} lights={lights} luminanceThreshold={0} intensity={4} />
    ),
  ],
])('%s takes mesh particles as it takes a mesh', async (_name, effect) => {
  const box = new BoxGeometry()
  const ref = createRef<never>() as RefObject<never>
  const twin = (
    <mesh ref={ref} geometry={box} rotation-y={0.5}>
      <meshBasicMaterial color="green" />
    </mesh>
  )
  const particles = (
    <Dot ref={ref} geometry={box} size={1} facing="upright" angle={0.5} color="green" lit={false} />
  )
  const view = await mount(null, perspective)
  const pictures = []
  for (const [content, selection] of [
    [twin, []],
    [twin, [ref]],
    [particles, [ref]],
  ] as const) {
    await view.update(
      <>
        <color attach="background" args={['black']} />
        {content}
        <EffectComposer multisampling={0} autoClear={false}>
          {effect([...selection]) as never}
        </EffectComposer>
      </>,
    )
    await act(async () => void view.run())
    pictures.push(view.run())
  }
  const [plain, expected, actual] = pictures
  expect(expected.distanceTo(plain)).toBeGreaterThan(0.5)
  expect(actual.distanceTo(expected)).toBeLessThan(expected.distanceTo(plain) / 20)
})

test('a canvas in a worker draws a texture from a URL, the right way up and with no dark fringe', async () => {
  const pen = new OffscreenCanvas(16, 16).getContext('2d')!
  for (const [color, x, y] of [
    ['#f00', 0, 0],
    ['#0f0', 8, 0],
    ['#00f', 0, 8],
    ['#ffffff80', 8, 8],
  ] as const)
    Object.assign(pen, { fillStyle: color }).fillRect(x, y, 8, 8)
  const worker = new Worker(new URL('./canvas.worker.ts', import.meta.url), { type: 'module' })
  onTestFinished(() => worker.terminate())
  worker.postMessage(URL.createObjectURL(await pen.canvas.convertToBlob()))
  const { data } = await new Promise<MessageEvent>((resolve, reject) =>
    Object.assign(worker, { onmessage: resolve, onerror: reject }),
  )
  expect(data.errors).toEqual([])
  const picture = new Picture(data.pixels, 64, 64)
  expect([picture.at(24, 24), picture.at(40, 24), picture.at(24, 40)]).toEqual([RED, GREEN, BLUE])
  expectNear(picture.at(40, 40), [128, 128, 128, 128])
})
