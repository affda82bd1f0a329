// Each file is damaged at random. It must give an effect that plays, or an error that is written for people.
// IMPORT_FUZZ_RUNS and IMPORT_FUZZ_SEED run more, and other, cases.
import fc from 'fast-check'
import { createSimulation, parseEffect, serializeEffect } from 'r3f-particle-kit/core'
import { importEffects } from 'r3f-particle-kit/import'
import { expect, test } from 'vitest'
import { readPsd } from '../../../src/import/assets/psd.js'
import { gzip, packageEntries, png, psd, tar, tga } from '../../support/import/asset-files.js'
import { between, bezier, bursts, emitter, quarksFile, value } from '../../support/import/quarks-files.js'
import {
  asset,
  builtIn,
  burst,
  constant,
  curve,
  curves,
  emission,
  file,
  gradient,
  instance,
  keys,
  material,
  on,
  range,
  ref,
  rgba,
  system,
  xyz,
  type Files,
} from '../../support/import/unity-files.js'

const settings = {
  numRuns: Number(process.env.IMPORT_FUZZ_RUNS ?? 25),
  seed: Number(process.env.IMPORT_FUZZ_SEED ?? 1),
  endOnFailure: true,
  includeErrorInReport: true,
}
const SLIP =
  /Cannot read|is not a function|not iterable|call stack|Invalid (array|typed|string)|out of range|BigInt|layers\[|undefined|NaN/

async function expectSound(name: string, files: Files): Promise<void> {
  for (const { effect, error, notes, files: made } of await importEffects(files[name], name, files)) {
    for (const message of [error ?? '', ...notes.map((note) => note.message)])
      expect(message.replace(/The kit refuses.*/, '')).not.toMatch(SLIP)
    if (!effect) {
      expect(error).toMatch(new RegExp(`^${name}`))
      continue
    }
    for (const url of Object.keys(made)) expect(url).toMatch(/^[\w-]+\.\w+$/)
    const read = parseEffect(serializeEffect(effect))
    const simulation = createSimulation({ ...read, capacity: 50, prewarm: 0, timeScale: 1 })
    simulation.step(0.1)
    expect(
      simulation
        .snapshot()
        .flatMap(({ position }) => position)
        .filter(Number.isNaN),
    ).toEqual([])
  }
}

const edits = (replacements: string[]) =>
  fc.array(fc.tuple(fc.noBias(fc.nat(1e6)), fc.constantFrom(...replacements)), {
    minLength: 1,
    maxLength: 25,
  })

/** Replaces some of what matches the pattern. */
function damaged(text: string, pattern: RegExp, changes: [number, string][]): string {
  const count = text.match(pattern)!.length
  const chosen = new Map(changes.map(([place, replacement]) => [place % count, replacement]))
  let i = 0
  return text.replace(pattern, (match) => chosen.get(i++) ?? match)
}

const colors = { minMaxState: 1, maxGradient: gradient([rgba(1, 0, 0), rgba(0, 0, 1, 0)]) }
const [rising, speeds] = [curve(keys(0, 1)), { x: 0, y: 2 }]
const modules = {
  ShapeModule: on({
    type: 4,
    angle: 25,
    length: 1,
    radius: { value: 1 },
    arc: { value: 180, mode: 1, speed: constant(1) },
    m_Scale: xyz(1, 1, 1),
    m_Rotation: xyz(0, 9, 0),
  }),
  EmissionModule: emission(rising, [burst(5, { cycleCount: 2 })]),
  VelocityModule: on({
    x: rising,
    orbitalY: range(1, 2),
    radial: constant(1),
    speedModifier: constant(1),
    inWorldSpace: 0,
  }),
  ClampVelocityModule: on({
    magnitude: rising,
    dampen: 0.5,
    drag: constant(1),
    multiplyDragByParticleSize: 1,
  }),
  NoiseModule: on({ strength: rising, frequency: 1, octaves: 2 }),
  CollisionModule: on({ type: 0, m_Planes: [ref(201)], m_Bounce: constant(1) }),
  ColorModule: on({ gradient: colors }),
  SizeModule: on({ curve: curves(keys(0, 1), keys(1, 0)), separateAxes: 0 }),
  SizeBySpeedModule: on({ curve: rising, range: speeds }),
  RotationModule: on({ curve: rising, separateAxes: 0 }),
  UVModule: on({
    tilesX: 2,
    tilesY: 2,
    cycles: 2,
    timeMode: 0,
    frameOverTime: curve(keys(1, 0)),
    animationType: 0,
  }),
  TrailModule: on({ mode: 0, lifetime: constant(1), widthOverTrail: rising, colorOverTrail: colors }),
  SubModule: on({ subEmitters: [{ emitter: ref(202), type: 0, properties: 3 }] }),
}
const project: Files = {
  ...asset(
    'A.prefab',
    file(
      instance(7, 'B.prefab', [
        [102, 'EmissionModule.m_Bursts.Array.size', 2],
        [102, 'EmissionModule.m_Bursts.Array.data[1].time', 1],
      ]),
    ),
  ),
  ...asset(
    'B.prefab',
    file(
      system({ children: [201], set: modules, renderer: { m_Materials: [ref(2100000, 'a.mat')] } }),
      system({ id: 200, parent: 101, renderer: { m_RenderMode: 4, m_Mesh: builtIn(10202) } }),
    ),
  ),
  ...asset(
    'a.mat',
    material({
      shader: 211,
      textures: { _MainTex: 'a.tga' },
      floats: { _Mode: 4 },
      colors: { _Color: rgba(1, 1, 1) },
    }),
  ),
  ...asset('a.tga', tga(), { TextureImporter: { alphaUsage: 1 } }),
}

test('odd numbers in a Unity project', async () => {
  const numbers = [
    '0',
    '1',
    '2',
    '3',
    '4',
    '17',
    '-1',
    '-0.5',
    '1e-30',
    '1e30',
    'Infinity',
    '-Infinity',
    'NaN',
    '',
    '102',
    '201',
  ]
  const paths = fc.constantFrom('A.prefab', 'a.mat', ...Array<string>(8).fill('B.prefab'))
  await fc.assert(
    fc.asyncProperty(paths, edits(numbers), (path, changes) =>
      expectSound('A.prefab', {
        ...project,
        [path]: damaged(project[path] as string, /(?<=: )-?[\d.]+(?=[,}\n])/g, changes),
      }),
    ),
    settings,
  )
})

test('broken text in a Unity project', async () => {
  const pieces = [
    '',
    '\n',
    '  ',
    '- ',
    '{',
    '[]',
    "'",
    '"',
    '&a',
    '*a',
    ': ',
    '__proto__',
    'Array',
    '\0',
    '--- !u!198 &1\n',
  ]
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('A.prefab', 'B.prefab', 'a.mat', 'a.tga.meta'),
      edits(pieces),
      (path, changes) =>
        expectSound('A.prefab', {
          ...project,
          [path]: damaged(project[path] as string, /\w+|\s+|./g, changes.slice(0, 3)),
        }),
    ),
    settings,
  )
})

test('changed bytes in a PSD', () => {
  const changes = fc.array(fc.tuple(fc.nat(70), fc.constantFrom(0, 1, 2, 3, 16, 128, 255)), { maxLength: 3 })
  fc.assert(
    fc.property(fc.boolean(), changes, fc.integer({ min: 26, max: 120 }), (packed, edits, length) => {
      const bytes = psd(packed).slice(0, length)
      for (const [at, byte] of edits) bytes[at] = byte
      let pixels
      try {
        pixels = readPsd(bytes)
      } catch (error) {
        return void expect((error as Error).message).toMatch(/^its? /)
      }
      expect(pixels.data).toHaveLength(4 * pixels.width * pixels.height)
    }),
    { ...settings, numRuns: 5 * settings.numRuns },
  )
})

test('changed bytes in a package', async () => {
  const whole = await tar(packageEntries(project))
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.noBias(fc.nat(whole.length - 1)), fc.nat(255)), { maxLength: 5 }),
      async (changes) => {
        const bytes = whole.slice()
        for (const [at, byte] of changes) bytes[at] = byte
        await expectSound('P.unitypackage', { 'P.unitypackage': await gzip(bytes) })
      },
    ),
    { ...settings, numRuns: Math.ceil(settings.numRuns / 4) },
  )
})

test('odd values in a three.quarks file', async () => {
  const behaviors = [
    { type: 'ForceOverLife', x: between(0, 1), y: bezier(0, 1, 2, 3), z: value(1) },
    { type: 'OrbitOverLife', orbitSpeed: value(1), axis: [0, 1, 0] },
    { type: 'LimitSpeedOverLife', speed: value(1), dampen: 0.5 },
    { type: 'Noise', frequency: value(1), power: value(1) },
    { type: 'SizeBySpeed', size: bezier(0, 1, 1, 0), speedRange: between(0, 5) },
    { type: 'FrameOverLife', frame: bezier(0, 1, 2, 3) },
    { type: 'EmitSubParticleSystem', subParticleSystem: 'child', mode: 1 },
  ]
  const shape = { type: 'cone', radius: 1, angle: 1, thickness: 1, arc: 3, mode: 1, speed: value(1) }
  const matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]
  const text = quarksFile(
    [
      emitter({ shape, behaviors, material: 'm', uTileCount: 2, emissionBursts: bursts(5) }, { matrix }),
      emitter({ renderMode: 2, emissionBursts: bursts(1) }, { uuid: 'child' }),
    ],
    {
      materials: [{ uuid: 'm', map: 't', blending: 2 }],
      textures: [{ uuid: 't', image: 'i', repeat: [1, 1] }],
      images: [{ uuid: 'i', url: 'a.png' }],
    },
  )
  const values = [
    '0',
    '1',
    '2',
    '3',
    '-1',
    '1e-30',
    '1e30',
    '1e999',
    'null',
    '[]',
    '{}',
    '"child"',
    '"emitter"',
    '"__proto__"',
    '"grid"',
    '"donut"',
    'true',
  ]
  await fc.assert(
    fc.asyncProperty(edits(values), (changes) =>
      expectSound('a.json', {
        'a.json': damaged(text, /(?<=[:,[])(-?[\d.]+|"[^"]*")(?=[,}\]])/g, changes),
        'a.png': png(),
      }),
    ),
    settings,
  )
})
