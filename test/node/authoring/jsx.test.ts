import { resolve } from 'node:path'
import { createParticleStore, presets } from 'r3f-particle-kit'
import { createSimulation } from 'r3f-particle-kit/core'
import { Color, Texture, Vector3 } from 'three'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { fullKit } from '../../../src/features/full-kit.js'
import { toEffect } from '../../../src/panel/model/files.js'
import { toJsx } from '../../../src/panel/model/jsx.js'
import type { Patch, Tunable } from '../../../src/store/tunable.js'

function copy(
  listed: [kind: string, name: string, written: Patch, inherited?: Patch][],
  overrides: Record<string, Patch> = {},
) {
  const targets = listed.map(([kind, name, written, inherited]): Tunable => ({
    kind,
    name,
    entries: fullKit.entries,
    kit: fullKit,
    written: () => written,
    inherited: () => inherited,
    check() {},
  }))
  const listing = { ...createParticleStore().getState(), targets, overrides }
  return { ...toJsx(listing, targets[0]), effect: () => toEffect(listing, targets[0]) }
}

/** The props that the code gives its element. */
function evaluate(code: string) {
  const compilerOptions = { jsx: ts.JsxEmit.React, jsxFactory: 'props', target: ts.ScriptTarget.ES2022 }
  const { outputText } = ts.transpileModule(`result = ${code}`, { compilerOptions, fileName: 'copied.tsx' })
  const run = new Function(
    'props',
    'presets',
    'Emitter',
    'Effect',
    `let result\n${outputText}\nreturn result`,
  )
  return run((_tag: unknown, props: Patch) => props, presets)
}

function played(config: Parameters<typeof createSimulation>[0]) {
  const simulation = createSimulation(config)
  simulation.step(1)
  expect(simulation.alive).toBeGreaterThan(0)
  return simulation.snapshot()
}

const hostile = '"} {alert(1)} &amp; \\ `${x}` </script>\n*/ \u2028'
const campfire = (overrides: Record<string, Patch>) =>
  copy(
    [
      ['effect', 'camp', { preset: 'campfire', seed: 5 }],
      ...presets.campfire.layers.map(({ name, ...preset }, i): [string, string, Patch] => [
        'layer',
        `camp/${name}`,
        { preset, seed: 5 + i },
      ]),
    ],
    overrides,
  )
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
  field: copy([['field', 'pool', { rate: 20 }]]),
}

test('only what differs from the preset is written', () => {
  expect(cases.tuned.code).toBe('<Emitter name="jet" preset="fountain" seed={3} count={40} />')
  expect(cases.whole.code).toBe('<Effect name="camp" preset="campfire" seed={5} intensity={2} />')
  expect(cases.layer.code).toContain('...presets.campfire.layers[0]')
  expect(cases.layer.code).not.toContain('lifetime')
})

test('a default is kept where leaving it out would change something', () => {
  expect(evaluate(copy([['emitter', 'a', { count: 5, rate: 20 }]]).code)).toEqual({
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
  for (const { code, effect } of [cases.tuned, cases.objects]) {
    const { name, ...config } = evaluate(code)
    expect(played(config)).toEqual(played(effect()))
  }
  const { effect } = evaluate(cases.layer.code)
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

test('any text stays text', () => {
  expect(evaluate(cases.text.code)).toEqual({ name: hostile, texture: hostile })
})

test('what only code can hold is named, and the rest is written', () => {
  expect(cases.live.missing).toEqual(['texture', 'forces[0]'])
  expect(evaluate(cases.live.code)).toEqual({ name: 'a', forces: [{ type: 'drag' }] })
})

test('the code passes a strict type check', () => {
  const path = resolve('stories/copied.tsx')
  const source = `import { Effect, Emitter, ParticleField, presets } from '../src/index.js'
    export const all = [${Object.values(cases)
      .map(({ code }) => code)
      .join(',\n')}]`
  const options = { strict: true, skipLibCheck: true, types: [], jsx: ts.JsxEmit.ReactJSX }
  const host = ts.createCompilerHost(options)
  host.readFile = (name) => (resolve(name) === path ? source : ts.sys.readFile(name))
  const program = ts.createProgram([path], options, host)
  const file = program.getSourceFile(path)!
  const faults = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([])
})
