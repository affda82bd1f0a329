import { resolve } from 'node:path'
import { presets } from 'r3f-particle-kit'
import { createSimulation } from 'r3f-particle-kit/core'
import { Color, Texture, Vector3 } from 'three'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { toJsx } from '../../../src/editor/jsx.js'
import { toEffect } from '../../../src/editor/save.js'
import type { Patch, Tunable } from '../../../src/store/tunable.js'
import { effectTargets, listing, target } from './listing.js'

function copyOf(targets: Tunable[], overrides?: Record<string, Patch>) {
  const state = listing(targets, overrides)
  const { code, missing } = toJsx(state, targets[0])
  return {
    file: code,
    code: code.slice(code.search(/^</m)),
    missing,
    effect: () => toEffect(state, targets[0]),
  }
}

const copy = (listed: Parameters<typeof target>[], overrides?: Record<string, Patch>) =>
  copyOf(
    listed.map((parts) => target(...parts)),
    overrides,
  )

/** The props that a copied file gives its element. It sees only what it imports. */
function evaluate(file: string) {
  const compilerOptions = { jsx: ts.JsxEmit.React, jsxFactory: 'props', module: ts.ModuleKind.CommonJS }
  const { outputText } = ts.transpileModule(file, { compilerOptions, fileName: 'copied.tsx' })
  let given: ReturnType<typeof JSON.parse>
  const run = new Function('props', 'require', 'exports', outputText)
  run(
    (_tag: unknown, props: Patch) => (given = props),
    () => ({ presets }),
    {},
  )
  return given
}

function played(config: Parameters<typeof createSimulation>[0]) {
  const simulation = createSimulation(config)
  simulation.step(1)
  expect(simulation.alive).toBeGreaterThan(0)
  return simulation.snapshot()
}

const hostile = '"} {alert(1)} &amp; \\ `${x}` </script>\n*/ \u2028'
const campfire = (overrides: Record<string, Patch>) =>
  copyOf(effectTargets('camp', presets.campfire, { preset: 'campfire', seed: 5 }), overrides)
const picture = 'data:image/png;base64,AAAA'
const [firstLayer] = presets.campfire.layers

const cases = {
  tuned: copy([['emitter', 'jet', { preset: 'fountain', seed: 3 }]], {
    jet: { count: 40, size: [0.5, 0.5], delay: 0 },
  }),
  text: copy([['emitter', hostile, { texture: hostile }]]),
  objects: copy([
    [
      'emitter',
      'a',
      {
        preset: { seed: 1, rate: 9 },
        velocity: new Vector3(1, 2, 3),
        color: new Color(2, 1, 0),
        lifetime: Infinity,
        loop: true,
      },
    ],
  ]),
  live: copy([
    ['emitter', 'a', { texture: new Texture(), forces: [{ type: 'custom', apply() {} }, { type: 'drag' }] }],
  ]),
  whole: campfire({ camp: { intensity: 2 } }),
  layer: campfire({
    [`camp/${firstLayer.name}`]: {
      rate: 77,
      colorOverLife: [
        [0, '#ff0000'],
        [1, [2, 1, 0]],
      ],
    },
  }),
  made: copyOf(
    effectTargets('fx', {
      version: 1,
      layers: [
        { ...firstLayer, name: 'renamed', position: [1, 0, 0] },
        { name: 'x', texture: picture, visible: false },
        { name: 'y', texture: picture },
      ],
    }),
  ),
  field: copy([['field', 'pool', { rate: 20 }]]),
}

test('only what differs from the preset is written', () => {
  expect(cases.tuned.code).toBe('<Emitter name="jet" preset="fountain" seed={3} count={40} />')
  expect(cases.whole.code).toBe('<Effect name="camp" preset="campfire" seed={5} intensity={2} />')
  expect(cases.layer.code).toContain('...presets.campfire.layers[0]')
  expect(cases.layer.code).not.toContain('lifetime')
})

test('a default is kept where leaving it out would change something', () => {
  expect(evaluate(copy([['emitter', 'a', { count: 5, rate: 20 }]]).file)).toEqual({
    name: 'a',
    count: 5,
    rate: 20,
  })
  expect(copy([['emitter', 'a', { rate: 20, size: 1 }, { rate: 5, size: 1 }]]).code).toBe(
    '<Emitter name="a" rate={20} />',
  )
  expect(cases.field.code).toBe('<ParticleField name="pool" rate={20} />')
})

test('the code gives the same particles', () => {
  for (const { file, effect } of [cases.tuned, cases.objects]) {
    const { name, ...config } = evaluate(file)
    expect(played(config)).toEqual(played(effect()))
  }
  const { effect } = evaluate(cases.layer.file)
  expect(effect.layers[0]).toMatchObject({
    ...firstLayer,
    rate: 77,
    colorOverLife: [
      [0, '#ff0000'],
      [1, [2, 1, 0]],
    ],
  })
  expect(played(effect)).toEqual(played(cases.layer.effect()))
})

test('layers that were made in the editor keep their own keys and their presets, and a picture is written once', () => {
  const { file, effect } = cases.made
  expect(evaluate(file).effect).toEqual(effect())
  expect(file).toContain('...presets.campfire.layers[0]')
  expect(file.split(picture)).toHaveLength(2)
})

test('any text stays text', () => {
  expect(evaluate(cases.text.file)).toEqual({ name: hostile, texture: hostile })
})

test('what only code can hold is named, and the rest is written', () => {
  expect(cases.live.missing).toEqual(['texture', 'forces[0]'])
  expect(evaluate(cases.live.file)).toEqual({ name: 'a', forces: [{ type: 'drag' }] })
})

test('the code passes a strict type check with the imports that it gives', () => {
  const files = new Map(
    Object.entries(cases).map(([name, { file }]) => [resolve(`stories/${name}.tsx`), file]),
  )
  const paths = { 'r3f-particle-kit': [resolve('src/index.ts')] }
  const options = { strict: true, skipLibCheck: true, types: [], jsx: ts.JsxEmit.ReactJSX, paths }
  const host = ts.createCompilerHost(options)
  host.readFile = (name) => files.get(resolve(name)) ?? ts.sys.readFile(name)
  const program = ts.createProgram([...files.keys()], options, host)
  const faults = [...files.keys()]
    .map((path) => program.getSourceFile(path)!)
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([])
})
