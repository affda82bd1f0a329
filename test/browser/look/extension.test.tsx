import { expect, test, vi } from 'vitest'
import { BLUE, Dot, easel, edges, GREEN, NOTHING, RED, white } from './fixtures.js'

test('added GLSL moves and colours particles, and its uniforms are live with no compiling', async () => {
  const view = await easel()
  const uniforms = { shift: { value: 1 }, tint: { value: [1, 0, 0] } }
  const shader = {
    uniforms,
    declarations: 'uniform float shift; uniform vec3 tint; varying float vAge;',
    vertex: 'particle.position.x += shift; particle.size /= 2.; vAge = particle.age;',
    fragment: 'color.rgb = vAge > 1. ? vec3(0, 0, 1) : tint; if (uv.y < .5) color.a = 0.;',
  }
  await view.update(<Dot texture={white} shader={shader} frustumCulled={false} />)
  const first = view.run()
  expect([edges(first), first.at(48, 28)]).toEqual([[40, 24, 56, 32], RED])

  const link = vi.spyOn(view.state.gl.getContext(), 'linkProgram')
  uniforms.tint.value = [0, 1, 0]
  expect(view.run().at(48, 28)).toEqual(GREEN)
  await view.update(
    <Dot texture={white} shader={{ ...shader, uniforms: { ...uniforms, shift: { value: -1 } } }} />,
  )
  const later = view.run(1)
  expect([later.at(16, 28), later.at(48, 28)]).toEqual([BLUE, NOTHING])
  expect(link).not.toHaveBeenCalled()
})

test('new uniforms take over from old ones that held the same values', async () => {
  const view = await easel()
  const dot = (tint) => (
    <Dot shader={{ uniforms: { tint }, declarations: 'uniform vec3 tint;', fragment: 'color.rgb = tint;' }} />
  )
  await view.update(dot({ value: [1, 0, 0] }))
  view.run()
  const tint = { value: [1, 0, 0] }
  await view.update(dot(tint))
  tint.value = [0, 1, 0]
  expect(view.run().at(32, 32)).toEqual(GREEN)
})

test('uniforms that are not { value } are refused by name', async () => {
  const onError = vi.fn()
  const { draw } = await easel()
  await draw(<Dot shader={{ uniforms: { time: 1 as never } }} onError={onError} />)
  expect(String(onError.mock.calls[0][0])).toMatch(/shader\.uniforms.*each \{ value \}/)
})
