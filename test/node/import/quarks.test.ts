import { importEffects } from 'r3f-particle-kit/import'
import { Euler, Matrix4, PlaneGeometry, Quaternion, Scene, Vector3 } from 'three'
import { QuarksLoader, type ParticleEmitter, type ParticleSystem } from 'three.quarks'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { png } from '../../support/import/asset-files.js'
import { emitter, bezier, between, bursts, quarksFile, value } from '../../support/import/quarks-files.js'
import type { Values } from '../../support/import/unity-files.js'
import { cloudOf, convert, curveAt, expectNear, play } from './support.js'

const converted = (nodes: Values[], more?: Values, others = {}) =>
  convert(quarksFile(nodes, more), others, 'fx/a.json')

const { random } = Math
beforeEach(() => {
  let state = 1
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647
})
afterEach(() => void (Math.random = random))

/** Runs three.quarks, and gives the places in the world of the particles of its last emitter, at each moment. */
function reference(nodes: Values[], moments: number[]): number[][][] {
  const scene = new Scene().add(new QuarksLoader().parse(JSON.parse(quarksFile(nodes))))
  scene.updateMatrixWorld(true)
  const emitters = scene.getObjectsByProperty('type', 'ParticleEmitter') as ParticleEmitter[]
  let frame = 0
  return moments.map((seconds) => {
    for (; frame < Math.round(60 * seconds); frame++)
      for (const { system } of emitters) (system as unknown as { update(dt: number): void }).update(1 / 60)
    const { matrixWorld, system } = emitters.at(-1)!
    const { particles, particleNum, worldSpace } = system as ParticleSystem
    return particles
      .slice(0, particleNum)
      .filter(({ died }) => !died)
      .map(({ position, parentMatrix }) =>
        new Vector3(position.x, position.y, position.z)
          .applyMatrix4(worldSpace ? new Matrix4() : ((parentMatrix as unknown as Matrix4) ?? matrixWorld))
          .toArray(),
      )
  })
}

/** The count may differ by 4% and 1, and the centre and spread by `share` of how far the cloud reaches. */
async function expectAlike(nodes: Values[], moments = [0.3, 0.6, 1], share = 0.05) {
  const result = await converted(nodes)
  expect(result.noted.filter((note) => note.startsWith('dropped'))).toEqual([])
  const simulation = play(result, 0)
  reference(nodes, moments).forEach((theirs, i) => {
    simulation.step(moments[i] - (moments[i - 1] ?? 0))
    const ours = simulation
      .layer(result.layer.name)
      .snapshot()
      .map(({ position }) => position)
    expect(theirs.length).toBeGreaterThan(0)
    expectNear([ours.length], [theirs.length], 1 + 0.04 * theirs.length, `the count at ${moments[i]}`)
    const [a, b] = [cloudOf(ours), cloudOf(theirs)]
    const reach = share * Math.hypot(...b.centre, ...b.spread)
    expectNear(a.centre, b.centre, reach, `the centre at ${moments[i]}`)
    expectNear(a.spread, b.spread, reach, `the spread at ${moments[i]}`)
  })
}

const pose = (scale: number) =>
  new Matrix4().compose(
    new Vector3(0.5, 0.3, -0.2),
    new Quaternion().setFromEuler(new Euler(-1, 0.4, 0.2)),
    new Vector3().setScalar(scale),
  ).elements
const cone = { type: 'cone', radius: 0.5, angle: 0.6, thickness: 1, arc: 2 * Math.PI }

describe('beside three.quarks itself', () => {
  test.each<Values>([
    { type: 'point' },
    { type: 'sphere', radius: 2, thickness: 1 },
    { type: 'sphere', radius: 2, thickness: 0, arc: 2 },
    { type: 'hemisphere', radius: 2, thickness: 0.5 },
    { type: 'circle', radius: 2, thickness: 1, arc: Math.PI / 2 },
    { type: 'circle', radius: 2, thickness: 0, arc: Math.PI, mode: 3 },
    cone,
    { ...cone, angle: 1.2, thickness: 0 },
    { type: 'donut', radius: 2, donutRadius: 0.5, thickness: 1 },
    { type: 'rectangle', width: 4, height: 2, thickness: 0 },
    { type: 'grid', width: 4, height: 2, column: 4, row: 3 },
  ])('the shape %j gives the same cloud', (shape) => expectAlike([emitter({ shape })]))

  describe.each([false, true])('with worldSpace %s, in a turned and scaled emitter', (worldSpace) => {
    test.each<[string, Values[]]>([
      ['no behaviour', []],
      ['ApplyForce', [{ type: 'ApplyForce', direction: [0, -1, 0.5], magnitude: value(4) }]],
      ['ForceOverLife', [{ type: 'ForceOverLife', x: between(-2, 4), y: bezier(0, 3, 6, 9), z: value(1) }]],
      ['GravityForce', [{ type: 'GravityForce', center: [10, 5, 0], magnitude: 200 }]],
      ['LimitSpeedOverLife', [{ type: 'LimitSpeedOverLife', speed: value(0.5), dampen: 0.1 }]],
      ['SpeedOverLife', [{ type: 'SpeedOverLife', speed: bezier(2, 0.5, 0, -0.01) }]],
      ['OrbitOverLife', [{ type: 'OrbitOverLife', orbitSpeed: between(1, 3), axis: [0, 1, 0] }]],
      ['ChangeEmitDirection', [{ type: 'ChangeEmitDirection', angle: value(0.5) }]],
    ])('%s gives the same cloud', (_, behaviors) =>
      expectAlike([emitter({ worldSpace, shape: cone, behaviors }, { matrix: pose(2) })]),
    )
  })

  test.each<[string, Values]>([
    [
      'Noise',
      {
        type: 'Noise',
        frequency: value(2),
        power: value(1),
        positionAmount: value(1),
        rotationAmount: value(0),
      },
    ],
    [
      'TurbulenceField',
      {
        type: 'TurbulenceField',
        scale: [1, 1, 1],
        octaves: 1,
        velocityMultiplier: [9, 9, 9],
        timeScale: [0.5, 0.5, 0.5],
      },
    ],
  ])('%s, whose pattern is another, spreads a cloud about as far', (_, behavior) =>
    expectAlike(
      [
        emitter({
          startSpeed: value(0),
          shape: { ...cone, radius: behavior.type === 'Noise' ? 0 : 3 },
          emissionBursts: bursts(500),
          behaviors: [behavior],
        }),
      ],
      [0.6, 1.3],
      0.2,
    ),
  )

  test.each<[string, Values]>([
    ['a rate that ends', { duration: 1, emissionOverTime: value(1000) }],
    [
      'a curve of the rate, in loops',
      { duration: 0.6, looping: true, emissionOverTime: bezier(2000, 1000, 1000, 500) },
    ],
    ['a prewarm', { duration: 1, looping: true, prewarm: true, emissionOverTime: value(1000) }],
    [
      'bursts in loops, whose cycles are ignored',
      {
        duration: 0.6,
        looping: true,
        emissionBursts: [{ time: 0.1, count: value(800), cycle: 5, interval: 0.01, probability: 1 }],
      },
    ],
    [
      'a curve of the start speed',
      { duration: 2, emissionOverTime: value(1000), startSpeed: bezier(1, 2, 4, 8) },
    ],
    [
      'a sweep',
      {
        emissionOverTime: value(1000),
        shape: { type: 'circle', radius: 2, thickness: 0, arc: 2 * Math.PI, mode: 1, speed: value(0.25) },
      },
    ],
  ])('%s gives the same births', (_, ps) =>
    expectAlike(
      [emitter({ shape: cone, startLife: between(0.6, 1.4), emissionBursts: [], ...ps })],
      [0.5, 1, 1.5],
      0.06,
    ),
  )

  test('a slow rate starts at once', async () => {
    const nodes = [emitter({ looping: true, emissionOverTime: value(1), emissionBursts: [] })]
    const result = await converted(nodes)
    expect([0.5, 1.5].map((seconds) => play(result, seconds).alive)).toEqual(
      reference(nodes, [0.5, 1.5]).map(({ length }) => length),
    )
  })

  test.each([
    ['death', 0, { emissionBursts: bursts(3) }],
    ['birth', 1, { emissionBursts: [], emissionOverTime: value(20) }],
  ])('a sub-emitter on %s gives the same cloud', (_, mode, child) => {
    const link = {
      type: 'EmitSubParticleSystem',
      subParticleSystem: 'child',
      mode,
      emitProbability: 1,
      useVelocityAsBasis: false,
    }
    const parent = emitter(
      { shape: cone, startLife: value(0.7), emissionBursts: bursts(600), behaviors: [link] },
      { name: 'parent', matrix: pose(1) },
    )
    return expectAlike(
      [
        parent,
        emitter(
          { ...child, duration: 0.5, worldSpace: true, onlyUsedByOther: true, startSpeed: value(1) },
          { name: 'child', uuid: 'child', matrix: pose(3) },
        ),
      ],
      [1, 1.5],
      0.07,
    )
  })
})

describe('the look', () => {
  const color = (r: number, g: number, b: number, a = 1) => ({ r, g, b, a })
  const url = `data:image/png;base64,${Buffer.from(png()).toString('base64')}`
  const dressed = (material: Values = {}, image = url) => ({
    materials: [
      {
        uuid: 'm',
        type: 'MeshBasicMaterial',
        map: 't',
        transparent: true,
        color: 0xff0000,
        opacity: 0.1,
        ...material,
      },
    ],
    textures: [{ uuid: 't', image: 'i' }],
    images: [{ uuid: 'i', url: image }],
  })

  test.each<[string, Values, Values, object]>([
    [
      'colours as sRGB',
      { startColor: { type: 'ConstantColor', color: color(1, 0.2, 0, 0.5) } },
      {},
      { color: '#ff3300', opacity: 0.5 },
    ],
    [
      'a range of colours over life',
      {
        behaviors: [
          { type: 'ColorOverLife', color: { type: 'ColorRange', a: color(1, 0, 0), b: color(0, 0, 1) } },
        ],
      },
      {},
      { colorOverLife: { between: ['#ff0000', '#0000ff'] } },
    ],
    [
      'an old gradient',
      {
        behaviors: [
          {
            type: 'ColorOverLife',
            color: {
              type: 'Gradient',
              functions: [{ start: 0, function: { a: color(1, 1, 1), b: color(1, 1, 1, 0) } }],
            },
          },
        ],
      },
      {},
      { opacityOverLife: [1, 0] },
    ],
    [
      'an anticlockwise turn',
      { startRotation: value(1), behaviors: [{ type: 'RotationOverLife', angularVelocity: between(2, 1) }] },
      {},
      { angle: 1, spin: [1, 2] },
    ],
    [
      'a size for each axis',
      { startSize: { type: 'Vector3Function', x: value(2), y: value(1), z: value(9) } },
      {},
      { size: 2, sizeAxes: [1, 0.5, 1] },
    ],
    [
      'a sheet',
      {
        uTileCount: 2,
        vTileCount: 2,
        blendTiles: true,
        behaviors: [{ type: 'FrameOverLife', frame: bezier(0, 1, 2, 3) }],
      },
      {},
      { flipbook: { columns: 2, rows: 2, blend: true, frameOverLife: [0, 0.75] } },
    ],
    [
      'a stretch',
      { renderMode: 1, rendererEmitterSettings: { lengthFactor: 2, speedFactor: 0.5 } },
      {},
      { facing: 'velocity', aspect: 0.5, stretch: 0.5, stretchBySize: true, anchor: [0.5, 1] },
    ],
    [
      'a mesh',
      { renderMode: 2, startRotation: value(1) },
      { side: 2 },
      {
        geometry: { url: expect.stringMatching(/\.glb$/) },
        facing: 'fixed',
        orientation: [0, 0, 1],
        lit: false,
        side: 'double',
        depthWrite: false,
      },
    ],
    [
      'a trail',
      { renderMode: 3, rendererEmitterSettings: { startLength: value(15) } },
      {},
      { trail: { length: 0.25, head: false, outlive: true } },
    ],
    [
      'soft, additive and flat particles',
      { renderMode: 4, softParticles: true, softFarFade: 2 },
      { blending: 2, depthTest: false },
      { facing: 'flat', blending: 'additive', depthFade: 2, depthTest: false },
    ],
    [
      'a material that is not transparent',
      {},
      { transparent: false, alphaTest: 0.3 },
      { blending: 'cutout', alphaTest: 0.3 },
    ],
  ])('takes %s', async (_, ps, material, expected) => {
    const { layer, files } = await converted([emitter({ material: 'm', ...ps })], dressed(material))
    expect(layer).toMatchObject(expected)
    expect(files[layer.texture as string]).toEqual(png())
  })

  test('takes the later of two sizes, piece by piece, and the width of a plane', async () => {
    const size = {
      type: 'PiecewiseBezier',
      functions: [bezier(0, 1, 1, 1).functions[0], { ...bezier(1, 1, 0, 0).functions[0], start: 0.5 }],
    }
    const behaviors = [
      { type: 'SizeOverLife', size: value(9) },
      { type: 'SizeOverLife', size },
    ]
    const { layer } = await converted([emitter({ behaviors })], {
      geometries: [{ ...new PlaneGeometry(3, 3).toJSON(), uuid: 'plane' }],
    })
    expectNear(
      [layer.size as number, ...[0.25, 0.5, 0.75].map((t) => curveAt(layer.sizeOverLife, t))],
      [3, 0.875, 1, 0.5],
      0.011,
    )
    expect(layer.blending).toBe('additive')
  })

  test('keeps a stretch as long and as wide while SpeedOverLife slows the particle', async () => {
    const behaviors = [{ type: 'SpeedOverLife', speed: bezier(1, 0.75, 0.5, 0.25) }]
    const { layer } = await converted([
      emitter({ behaviors, renderMode: 1, rendererEmitterSettings: { speedFactor: 1 } }),
    ])
    for (const t of [0, 0.5, 1]) {
      const [size, speed, width] = [layer.sizeOverLife, layer.speedOverLife, layer.sizeAxesOverLife![0]].map(
        (each) => curveAt(each, t),
      )
      expectNear([size * speed, size * width], [1, 1], 0.03)
    }
  })

  test('finds a picture beside the file, and names one that is not there', async () => {
    const find = (others: object) =>
      converted([emitter({ material: 'm' })], dressed({}, '../art/dot.png'), others)
    expect(Object.values((await find({ 'art/dot.png': png() })).files)).toEqual([png()])
    expect(Object.values((await find({ 'fx/dot.png': png() })).files)).toEqual([png()])
    expect((await find({})).notes).toContainEqual(
      expect.objectContaining({ kind: 'dropped', message: expect.stringContaining('dot.png is missing') }),
    )
  })
})

test("a prefab's cue starts an emitter late and ends its births", async () => {
  const animationData = [{ type: 'ps', targetUUID: 'a', startTime: 1, duration: 0.5 }]
  const result = await converted([
    {
      type: 'QuarksPrefab',
      animationData,
      children: [emitter({ looping: true, emissionOverTime: value(200), emissionBursts: [] }, { uuid: 'a' })],
    },
  ])
  expectNear(
    [0.9, 2].map((seconds) => play(result, seconds).alive),
    [0, 100],
    1,
  )
})

test('what is not known, or needs code, is noted', async () => {
  const { noted } = await converted([
    emitter({
      shape: cone,
      startSpeed: { type: 'Wild' },
      behaviors: [{ type: 'ApplyCollision' }, { type: 'constructor' }],
    }),
    { type: 'Mesh' },
  ])
  expect(noted).toEqual(['dropped Mesh', 'dropped Wild', 'dropped ApplyCollision', 'dropped constructor'])
})

test('other JSON is passed over, a cut file is named, and a byte-order mark makes no difference', async () => {
  const text = quarksFile([emitter()])
  expect(await importEffects('{ "name": "app", ', 'package.json')).toEqual([])
  expect((await importEffects(text.slice(0, -9), 'a.json'))[0].error).toMatch(/^a\.json is cut short/)
  expect(await importEffects(`\ufeff${text}\r\n`, 'a.json')).toEqual(await importEffects(text, 'a.json'))
})

test('a number in quotes is read, and other text in its place is named', async () => {
  const text = quarksFile([emitter({ startTileIndex: 0, emissionBursts: [{ time: 0.5, count: 7 }] })])
  const quoted = await convert(text.replace(/:([\d.]+)/g, ':"$1"'), {}, 'a.json')
  expect(quoted.layer).toMatchObject({ bursts: [{ time: 0.5, count: 7 }], duration: 5, size: 1 })
  const [{ error }] = await importEffects(text.replace('"duration":5', '"duration":"n/a"'), 'a.json')
  expect(error).toBe('a.json has "duration": "n/a", which is not a number')
})
