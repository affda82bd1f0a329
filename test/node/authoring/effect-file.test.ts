import { readFileSync } from 'node:fs'
import { presets } from 'r3f-particle-kit'
import { createSimulation, ParticleConfigError, parseEffect, serializeEffect } from 'r3f-particle-kit/core'
import type { EffectConfig, EffectLayer } from 'r3f-particle-kit/core'
import { BoxGeometry, Color, Object3D, Texture, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'

const fixture = readFileSync('test/fixtures/effects/version-1.json', 'utf8')
const effectOf = (config: Omit<EffectLayer, 'name'>): EffectConfig => ({
  version: 1,
  layers: [{ name: 'a', ...config }],
})
const fileOf = (options: string) => `{\n"version": 1,\n"layers": [{\n"name": "a",\n${options}\n}]\n}`

function after(seconds: number, effect: EffectConfig) {
  const simulation = createSimulation(effect)
  simulation.step(seconds)
  return simulation.snapshot()
}

describe('the version-1 file', () => {
  test('opens as what it says, and plays', () => {
    const endless = ['cycles', 'radius', 'duration', 'lifetime', 'maxSpeed']
    const said = JSON.parse(fixture, (key, value) =>
      value === null && endless.includes(key) ? Infinity : value,
    )
    expect(parseEffect(fixture)).toEqual(said)
    const particles = after(1, parseEffect(fixture))
    expect(particles.length).toBeGreaterThan(100)
    expect(
      particles
        .slice(-2)
        .map(({ position }) => position)
        .sort(),
    ).toEqual([
      [0, 1, 0],
      [1, 2, 3],
    ])
  })

  test('is written back as the same strict JSON', () => {
    expect(JSON.parse(serializeEffect(parseEffect(fixture)))).toEqual(JSON.parse(fixture))
  })
})

describe('a round trip', () => {
  test.each(Object.entries(presets))('loses nothing of %s', (_name, preset) => {
    const effect = 'layers' in preset ? preset : effectOf(preset)
    expect(parseEffect(serializeEffect(effect))).toEqual(effect)
  })

  test('keeps Infinity, −0, every digit and any text', () => {
    const effect = effectOf({ lifetime: Infinity, angle: -0, size: 0.1 + 0.2, texture: '"\\\n// é 🔥 </x>' })
    expect(parseEffect(serializeEffect(effect))).toEqual(effect)
  })

  test('writes colours, vectors and typed arrays as plain data of the same meaning', () => {
    const effect = effectOf({
      seed: 1,
      color: [new Color(2, 0.5, 0), 'red'],
      velocity: new Vector3(1, 2, 3),
      shape: { type: 'points', positions: new Float32Array([0.1, 0, 0]) },
    })
    const read = parseEffect(serializeEffect(effect))
    expect(read.layers[0]).toMatchObject({ color: [[2, 0.5, 0], 'red'], velocity: [1, 2, 3] })
    expect(after(1, read)).toEqual(after(1, effect))
  })

  test.each<[string, Omit<EffectLayer, 'name'>]>([
    ['layers[0].forces[0].apply: a function', { forces: [{ type: 'custom', apply() {} }] }],
    ['layers[0].texture: a live Texture', { texture: new Texture() }],
    ['layers[0].geometry: a live BufferGeometry', { geometry: new BoxGeometry() }],
    [
      'layers[0].colliders[0].follow: a live Object3D',
      { colliders: [{ type: 'box', follow: new Object3D() }] },
    ],
    ['layers[0].shape.mesh: a ref', { shape: { type: 'mesh', mesh: { current: null } } }],
    ['nor can layers[0].geometry', { texture: new Texture(), geometry: new BoxGeometry() }],
    ['layers[0].rate: NaN', { rate: NaN }],
  ])('is refused with "%s"', (message, config) => {
    expect(() => serializeEffect(effectOf(config))).toThrow(message)
  })
})

describe('a file as people save it', () => {
  const clean = fileOf('"rate": 5, "texture": "é//a.png"')
  const utf16 = Buffer.from(`\uFEFF${clean}`, 'utf16le')
  test.each<[string, string | Uint8Array | ArrayBuffer]>([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['comments', `// Title\n${clean.replace('"rate"', '/* "rate": 9, */ "rate"')} // End`],
    ['trailing commas', clean.replace('\n}]\n}', ',\n},],\n}')],
    ['UTF-8 bytes', new TextEncoder().encode(`\uFEFF${clean}`).buffer],
    ['UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['Windows-1252', Buffer.from(clean, 'latin1')],
  ])('reads the same with %s', (_form, file) => {
    expect(parseEffect(file)).toEqual(effectOf({ rate: 5, texture: 'é//a.png' }))
  })
})

describe('a bad file', () => {
  const layers = (count: number) =>
    JSON.stringify({ version: 1, layers: Array.from({ length: count }, (_, i) => ({ name: `l${i}` })) })

  test.each<[string, unknown, RegExp]>([
    ['a misspelt key', fileOf('"rat": 5'), /^layers\[0\]\.rat: .*did you mean "rate"\? \(line 5\)$/],
    [
      'a misspelt force',
      fileOf('"forces": [\n{ "type": "gravty" }]'),
      /forces\[0\]\.type: .*"gravity".*line 6/,
    ],
    ['a wrong type', fileOf('"rate": "5"'), /layers\[0\]\.rate: "5" is not a number/],
    ['a newer version', '{ "version": 2, "tracks": [] }', /version: 2 is newer/],
    ['an HTML page', '\n<!doctype html><title>Not found</title>', /HTML page/],
    ['a missing comma', fileOf('"rate": 5\n"size": 1'), /line 6, column 1: .*comma/],
    ['single quotes', fileOf("'rate': 5"), /line 5.*double quotes/],
    ['Infinity', fileOf('"lifetime": Infinity'), /line 5.*write null/],
    ['a key given twice', fileOf('"rate": 5,\n"rate": 6'), /line 6.*"rate" is given twice/],
    ['a lost end', fileOf('"rate": 5').slice(0, -2), /ends too soon/],
    ['nothing', ' \n', /empty/],
    ['a list', '[]', /is not an effect/],
    ['no text', { version: 1 }, /is not the text or the bytes/],
    ['over 8 MB', fileOf(`"texture": "${'x'.repeat(8_000_000)}"`), /8 MB/],
    ['over 8 MB in fewer characters', fileOf(`"texture": "${'€'.repeat(2_700_000)}"`), /8 MB/],
    ['65 layers', layers(65), /the most is 64/],
    ['33 levels', '['.repeat(33) + ']'.repeat(33), /32 levels/],
    ['a million levels', '['.repeat(1e6), /32 levels/],
    ['a forged texture', fileOf('"texture": { "isTexture": true }'), /"isTexture" is not a key/],
  ])('with %s is refused with the cause', (_fault, file, message) => {
    expect(() => parseEffect(file as string)).toThrow(ParticleConfigError)
    expect(() => parseEffect(file as string)).toThrow(message)
  })

  test('is not one with 64 layers', () => {
    expect(parseEffect(layers(64)).layers).toHaveLength(64)
  })

  test.each(['__proto__', 'constructor'])('cannot reach a prototype through %s', (key) => {
    const pollution = `"${key}": { "prototype": { "rate": 1 }, "rate": 1 }`
    for (const options of [pollution, `"shape": { "type": "box", ${pollution} }`])
      expect(() => parseEffect(fileOf(options))).toThrow(`"${key}" is not a key`)
    expect({}).not.toHaveProperty('rate')
  })
})

test.each(['isNight', 'current', 'isColor', 'isVector3'])('a uniform named %s is saved', (name) => {
  const uniforms = { [name]: { value: 1 }, struct: { value: { [name]: 2 } } }
  const [layer] = parseEffect(serializeEffect(effectOf({ shader: { uniforms } }))).layers
  expect(layer.shader!.uniforms).toEqual(uniforms)
})
