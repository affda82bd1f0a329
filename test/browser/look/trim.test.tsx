import * as kit from 'r3f-particle-kit'
import { expect, test, vi } from 'vitest'
import { mount } from '../support/mount.js'
import { testTrimming } from '../support/trim-cases.js'
import { Dot } from './fixtures.js'

testTrimming({ kit, mount, isWebGl: true })

/** Has each fragment that is shaded add 1 to its pixel's red, whatever its colour. */
async function countingView() {
  const view = await mount(null, { width: 256, height: 256 })
  const gl = view.state.gl.getContext()
  const { shaderSource } = WebGL2RenderingContext.prototype
  const count = '\nvoid main() { gl_FragColor = vec4(1. / 255., 0, 0, 0); }'
  vi.spyOn(gl, 'shaderSource').mockImplementation((shader, source) => {
    const isFragment = source.includes('pc_fragColor')
    shaderSource.call(gl, shader, isFragment ? source.replace('void main()', 'void shade()') + count : source)
  })
  let scenes = 0
  return async (props: kit.EmitterProps) => {
    await view.update(<Dot key={scenes++} size={12.5} {...props} />)
    return view.run().find(([red]) => red > 0).count
  }
}

test('a quad 200 pixels wide shades what its picture covers, and a margin of 2.5 pixels', async () => {
  const shaded = await countingView()
  const quarter = kit.paintSprite((u, v) => [1, 1, 1, +(Math.max(Math.abs(u), Math.abs(v)) < 0.5)])
  expect(await shaded({ texture: quarter, trim: false })).toBe(200 ** 2)
  expect(Math.abs(Math.sqrt(await shaded({ texture: quarter })) - 105)).toBeLessThanOrEqual(1)
  // A regular octagon round the disc and the margin of its smoothed edge.
  expect((await shaded({})) / 201.5 ** 2).toBeCloseTo(2 * Math.SQRT2 - 2, 1)
})

test('a particle that cannot be seen shades nothing', async () => {
  const shaded = await countingView()
  const halfEmpty = kit.paintSprite((u) => [1, 1, 1, +(u < 0)])
  const unseen: kit.EmitterProps[] = [
    { opacity: 0 },
    { opacity: 0, size: 0.5 },
    { size: 0 },
    { count: 0, bursts: [{ count: 1 }], lifetime: 9, opacityOverLife: [0, 0, 1] },
    { texture: halfEmpty, flipbook: { columns: 2 }, frame: 1 },
  ]
  for (const props of unseen) {
    expect(await shaded({ ...props, trim: false })).toBeGreaterThan(0)
    expect(await shaded(props), JSON.stringify(Object.keys(props))).toBe(0)
  }
})
