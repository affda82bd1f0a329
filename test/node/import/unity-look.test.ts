import { describe, expect, test } from 'vitest'
import {
  builtIn,
  colorSpace,
  constant,
  curve,
  curves,
  file,
  gradient,
  keys,
  object,
  on,
  range,
  ref,
  rgba,
  system,
  xyz,
  asset,
  material,
  type SystemOptions,
  type Values,
} from '../../support/import/unity-files.js'
import { png } from '../../support/import/asset-files.js'
import { convert, convertSystem, curveAt, expectNear } from './support.js'

const layerOf = async (options: SystemOptions) => (await convertSystem(options)).layer
const [RED, BLUE] = [rgba(1, 0, 0), rgba(0, 0, 1)]

test('a plain system is written with no defaults and short numbers', async () => {
  expect((await convertSystem({ main: { startSize: constant(0.30000001192092896) } })).effect).toEqual({
    version: 1,
    base: './',
    layers: [
      {
        name: 'System',
        bursts: [{ count: 1 }],
        duration: 5,
        speed: 0,
        size: 0.3,
        space: 'local',
        softness: 1,
      },
    ],
  })
})

describe('curves', () => {
  const sizeCurve = async (...m_Curve: Values[]) =>
    (await layerOf({ set: { SizeModule: on({ curve: curve({ m_Curve }, 2) }) } })).sizeOverLife as unknown[]
  const moments = [0, 0.1, 0.3, 0.45, 0.55, 0.7, 0.9, 1]

  test('a straight line takes two keys, and a cubic few, within a hundredth', async () => {
    expect(
      (await layerOf({ set: { SizeModule: on({ curve: curve(keys(1, 0.5, 0)) }) } })).sizeOverLife,
    ).toEqual([1, 0])
    const eased = await sizeCurve({ time: 0, value: 0, outSlope: 0 }, { time: 1, value: 1, inSlope: 0 })
    expect(eased.length).toBeLessThan(12)
    expectNear(
      moments.map((t) => curveAt(eased, t)),
      moments.map((t) => 2 * t * t * (3 - 2 * t)),
      0.022,
    )
  })

  test('an infinite slope holds, and the ends are level', async () => {
    const stepped = await sizeCurve(
      { time: 0.2, value: 1, outSlope: Infinity },
      { time: 0.5, value: 0.25, inSlope: -Infinity },
    )
    expectNear(
      moments.map((t) => curveAt(stepped, t)),
      [2, 2, 2, 2, 0.5, 0.5, 0.5, 0.5],
    )
  })

  describe('beyond its keys', () => {
    const [PING_PONG, LOOP, CLAMP] = [0, 1, 2]
    const ramp = async (
      from: number,
      to: number,
      m_PreInfinity: number,
      m_PostInfinity: number,
      slope = 1 / (to - from),
    ) => {
      const m_Curve = [
        { time: from, value: 0, outSlope: slope },
        { time: to, value: 1, inSlope: slope },
      ]
      const set = { SizeModule: on({ curve: curve({ m_Curve, m_PreInfinity, m_PostInfinity }, 1) }) }
      return (await layerOf({ set })).sizeOverLife as unknown[]
    }

    test.each([
      ['loops', LOOP, LOOP, [0.25, 0.75, 0.25, 0.25, 0.75, 0.25, 1]],
      ['ping-pongs', PING_PONG, PING_PONG, [0.25, 0.25, 0.25, 0.75, 0.25, 0.25, 1]],
      ['loops only before', LOOP, CLAMP, [0.25, 0.75, 0.25, 1, 1, 1, 1]],
      ['ping-pongs only after', CLAMP, PING_PONG, [0, 0, 0.25, 0.75, 0.25, 0.25, 1]],
    ])('a curve %s', async (_, before, after, expected) => {
      const written = await ramp(0.4, 0.6, before, after)
      expectNear(
        [0.05, 0.35, 0.45, 0.65, 0.75, 0.85, 1].map((t) => curveAt(written, t)),
        expected,
        0.012,
      )
    })

    test('a curve that fills its life is as it was', async () => {
      expect(await ramp(0, 1, LOOP, LOOP)).toEqual([0, 1])
    })

    test('a flicker of more keys than a curve holds lasts to the end', async () => {
      const written = await ramp(0, 1 / 60, CLAMP, PING_PONG, 0)
      const laps = Array.from({ length: 61 }, (_, lap) => lap)
      expectNear(
        laps.map((lap) => curveAt(written, lap / 60)),
        laps.map((lap) => lap % 2),
        0.05,
      )
    })

    test('a billion laps are written in few keys', async () => {
      expect((await ramp(0, 1e-9, LOOP, LOOP)).length).toBeLessThanOrEqual(256)
    })
  })

  test('weighted handles bend time', async () => {
    // The Bézier through (0, 0), (0.9, 0), (0.9, 1) and (1, 1) is at (0.8, 0.5) half way.
    const weighted = await sizeCurve(
      { time: 0, value: 0, outSlope: 0, weightedMode: 2, outWeight: 0.9 },
      { time: 1, value: 1, inSlope: 0, weightedMode: 1, inWeight: 0.1 },
    )
    expectNear([curveAt(weighted, 0.8)], [1], 0.03)
  })

  test('ranges come in either order, or from the curves of an old file', async () => {
    expect((await layerOf({ main: { startSize: range(3, 2) } })).size).toEqual([2, 3])
    expect(
      (
        await layerOf({
          main: { startSize: { scalar: 4, maxCurve: keys(1), minCurve: keys(0.25), minMaxState: 3 } },
        })
      ).size,
    ).toEqual([1, 4])
    expect(
      (await layerOf({ set: { SizeModule: on({ curve: curves(keys(1, 0), keys(0, 2)) }) } })).sizeOverLife,
    ).toEqual({
      between: [
        [1, 0],
        [0, 2],
      ],
    })
  })
})

describe('colours', () => {
  test.each<[string, Values, object]>([
    ['one colour', { minMaxState: 0, maxColor: rgba(1, 0.2, 0, 0.5) }, { color: '#ff3300', opacity: 0.5 }],
    [
      'an old one, red in the lowest byte',
      { minMaxState: 0, maxColor: { serializedVersion: 2, rgba: 0xff0033ff } },
      { color: '#ff3300' },
    ],
    [
      'two',
      { minMaxState: 2, minColor: RED, maxColor: BLUE },
      { color: { between: ['#ff0000', '#0000ff'] } },
    ],
    [
      'a random one',
      { minMaxState: 4, maxGradient: { ...gradient([RED, BLUE], 1), ctime0: 32768 } },
      { color: ['#ff0000', '#0000ff'] },
    ],
    [
      'a gradient over the duration',
      { minMaxState: 1, maxGradient: gradient([RED, rgba(1, 0, 0, 0)]) },
      { color: '#ff0000', overDuration: { opacity: [1, 0] } },
    ],
  ])('a start colour may be %s', async (_, startColor, expected) => {
    expect(await convertSystem({ main: { startColor } })).toMatchObject({ layer: expected, notes: [] })
  })

  test('a gradient keeps its blend in sRGB, and a stepped one takes the key at each end', async () => {
    const over = (maxGradient: Values) =>
      layerOf({ set: { ColorModule: on({ gradient: { minMaxState: 1, maxGradient } }) } })
    const { colorOverLife, opacityOverLife } = await over(gradient([rgba(0, 0, 0), rgba(1, 1, 1, 0)]))
    const stops = colorOverLife as [number, string][]
    expect([opacityOverLife, stops.length > 3]).toEqual([[1, 0], true])
    expectNear(
      stops.map(([, hex]) => parseInt(hex.slice(1, 3), 16) / 255),
      stops.map(([t]) => t),
    )
    const stepped = (await over(gradient([RED, rgba(1, 0, 0, 0.5), rgba(1, 0, 0, 0.2)], 1))).opacityOverLife
    expectNear(
      [0.25, 0.75].map((t) => curveAt(stepped, t)),
      [0.5, 0.2],
    )
  })

  test('a linear project takes the numbers as linear, unless the renderer converts them', async () => {
    const grey = async (linear: boolean, m_ApplyActiveColorSpace?: number) =>
      (
        await convertSystem(
          { main: { startColor: { maxColor: rgba(0.2, 0.2, 0.2) } }, renderer: { m_ApplyActiveColorSpace } },
          colorSpace(linear),
        )
      ).layer.color
    expect([await grey(false, 0), await grey(true, 1), await grey(true, 0), await grey(true)]).toEqual([
      '#333333',
      '#333333',
      '#7c7c7c',
      '#7c7c7c',
    ])
  })
})

test.each<[string, SystemOptions, object]>([
  [
    'a size for each axis',
    { main: { size3D: 1, startSize: constant(2), startSizeY: range(1, 4) } },
    { size: 2, sizeAxes: [1, [0.5, 2], 1] },
  ],
  [
    'a curve for each axis',
    {
      set: { SizeModule: on({ separateAxes: 1, curve: curve(keys(0, 1)), y: constant(1), z: constant(5) }) },
    },
    { sizeAxesOverLife: [[0, 1], null, null] },
  ],
  [
    'a clockwise turn',
    {
      main: { startRotation: constant(1) },
      set: { RotationModule: on({ x: constant(7), curve: range(1, 2) }) },
    },
    { angle: -1, spin: [-2, -1] },
  ],
  [
    'a curve of the spin',
    { set: { RotationModule: on({ curve: curve(keys(1, 0), 3) }) } },
    { spin: -3, spinOverLife: [1, 0] },
  ],
  [
    'size by speed',
    { set: { SizeBySpeedModule: on({ curve: curve(keys(0, 2)), range: { x: 1, y: 3 } }) } },
    { bySpeed: { range: [1, 3], size: [0, 2] } },
  ],
  [
    'colour by speed',
    {
      set: {
        ColorBySpeedModule: on({
          gradient: { minMaxState: 1, maxGradient: gradient([rgba(1, 0, 0, 0), RED]) },
          range: { x: 0, y: 4 },
        }),
      },
    },
    { bySpeed: { range: [0, 4], opacity: [0, 1], color: '#ff0000' } },
  ],
  [
    'a stretched billboard',
    { renderer: { m_RenderMode: 1, m_LengthScale: 4, m_VelocityScale: 0.1 } },
    { facing: 'velocity', aspect: 0.25, stretch: 0.1, anchor: [0.5, 1] },
  ],
  ['a flat one', { renderer: { m_RenderMode: 2 } }, { facing: 'flat', size: 0.70711 }],
  ['an upright one', { renderer: { m_RenderMode: 3 } }, { facing: 'upright', size: 0.70711 }],
  ["the world's axes", { renderer: { m_RenderAlignment: 1 } }, { facing: 'world' }],
  ["the system's axes", { renderer: { m_RenderAlignment: 2 } }, { facing: 'fixed' }],
  [
    'the direction of birth',
    { set: { ShapeModule: on({ type: 0, alignToDirection: 1 }) } },
    { facing: 'direction' },
  ],
  [
    'a pivot, flips and sorting',
    { renderer: { m_Pivot: xyz(0.1, 0.5, 0), m_Flip: xyz(0.5, 0, 0), m_SortMode: 1 } },
    { anchor: [0.4, 0], flip: [0.5, 0], sort: 'depth' },
  ],
  ['no renderer', { renderer: { m_Enabled: 0 } }, { visible: false }],
  ['a mode of none', { renderer: { m_RenderMode: 5 } }, { visible: false }],
  [
    'a turned mesh that is seen through',
    {
      main: {
        rotation3D: 1,
        startRotationX: constant(0.1),
        startRotationY: constant(0.2),
        startRotation: constant(0.3),
      },
      renderer: { m_RenderMode: 4, m_Mesh: builtIn(10202) },
    },
    {
      geometry: { type: 'box' },
      facing: 'view',
      orientation: [-0.1, -0.2, 0.3],
      orientationOrder: 'YXZ',
      lit: false,
      side: 'double',
      depthWrite: false,
    },
  ],
  [
    'trails alone',
    {
      set: {
        TrailModule: on({
          ratio: 1,
          lifetime: constant(0.2),
          worldSpace: 1,
          dieWithParticles: 0,
          widthOverTrail: curve(keys(1, 0.5), 2),
        }),
      },
      renderer: { m_RenderMode: 5, m_Materials: [ref(0), builtIn(10301)] },
    },
    {
      trail: {
        length: 0.4,
        width: 2,
        widthOverLength: [1, 0.5],
        opacityOverLength: [1],
        space: 'world',
        outlive: true,
        head: false,
      },
    },
  ],
  [
    'a ribbon',
    { set: { TrailModule: on({ mode: 1, ribbonCount: 1, textureMode: 1 }) } },
    { ribbon: { facing: 'camera', tile: 1, head: true } },
  ],
])('%s carries over', async (_, options, layer) => {
  const converted = await convertSystem(options)
  expect(converted.layer).toMatchObject(layer)
  expect(converted.notes).toEqual([])
})

test.each<[string, Values, object]>([
  ['once over life', {}, {}],
  ['in cycles', { cycles: 3 }, { repeats: 3 }],
  ['backward', { frameOverTime: curve(keys(1, 0)) }, { frameOverLife: [1, 0] }],
  ['at a rate', { timeMode: 2, fps: 12, startFrame: range(0, 0.9999) }, { fps: 12, randomStart: true }],
  ['one frame', { frameOverTime: constant(0.25), startFrame: constant(0.125) }, { frameOverLife: [3.5 / 8] }],
  ['any frame', { frameOverTime: range(0, 0.9999) }, { mode: 'random' }],
  ['one row', { animationType: 1, rowMode: 0, rowIndex: 1 }, { row: 1 }],
  ['any row, in the old spelling', { animationType: 1, randomRow: 1 }, { row: 'random' }],
])('a sheet plays %s', async (_, module, expected) => {
  const others = {
    ...asset('a.mat', material({ shader: 10721, textures: { _MainTex: 'a.png' } })),
    ...asset('a.png', png()),
  }
  const UVModule = on({
    tilesX: 4,
    tilesY: 2,
    cycles: 1,
    frameOverTime: curve(keys(0, 1), 0.9999),
    ...module,
  })
  const { layer, notes } = await convertSystem(
    { set: { UVModule }, renderer: { m_Materials: [ref(2100000, 'a.mat')] } },
    others,
  )
  expect([layer.flipbook, layer.aspect, notes]).toEqual([{ columns: 4, rows: 2, ...expected }, 1, []])
})

test('particles that are not drawn still carry their light, and any other light is named', async () => {
  const LightsModule = on({
    ratio: 1,
    light: ref(500),
    maxLights: 2,
    range: 0,
    rangeCurve: constant(2),
    intensityCurve: constant(1),
  })
  const light = (id: number) =>
    object('Light', id, { m_GameObject: ref(100), m_Color: RED, m_Intensity: 2, m_Range: 3 })
  const lit = system({ set: { LightsModule }, renderer: { m_RenderMode: 5 } })
  const { layer, noted } = await convert(file(lit, light(500)))
  expect(layer).toMatchObject({
    light: { intensity: 6.2832, distance: 6, max: 2, color: '#ff0000' },
    sizeAxes: [0, 0, 0],
  })
  expect([layer.visible, noted]).toEqual([undefined, ['approximated LightsModule']])
  expect((await convert(file(lit, light(500), light(501)))).noted).toContain('approximated Light')
})

test.each<[string, SystemOptions]>([
  ['m_RenderAlignment', { renderer: { m_RenderAlignment: 3 } }],
  ['m_MinParticleSize', { renderer: { m_MinParticleSize: 0.1 } }],
  ['m_SortMode', { renderer: { m_SortMode: 2 } }],
  ['m_Mesh', { renderer: { m_RenderMode: 4, m_Mesh: ref(0) } }],
  ['m_Mesh1', { renderer: { m_RenderMode: 4, m_Mesh: builtIn(10202), m_Mesh1: builtIn(10207) } }],
  ['m_VelocityScale', { renderer: { m_RenderMode: 1, m_VelocityScale: -1 } }],
  ['startColor', { main: { startColor: { minMaxState: 2, minColor: rgba(1, 0, 0, 0), maxColor: BLUE } } }],
  [
    'ColorModule',
    { set: { ColorModule: on({ gradient: { minMaxState: 1, maxGradient: gradient([RED, BLUE], 2) } }) } },
  ],
  ['randomizeRotationDirection', { main: { startRotation: constant(1), randomizeRotationDirection: 0.5 } }],
  ['RotationBySpeedModule', { set: { RotationBySpeedModule: on({ curve: constant(1) }) } }],
  ['m_MaskInteraction', { renderer: { m_MaskInteraction: 1 } }],
  [
    'TrailModule.splitSubEmitterRibbons',
    { set: { TrailModule: on({ mode: 1, splitSubEmitterRibbons: 1 }) } },
  ],
  [
    'TrailModule.attachRibbonsToTransform',
    { set: { TrailModule: on({ mode: 1, attachRibbonsToTransform: 1 }) } },
  ],
  [
    'ShapeModule.m_UseMeshMaterialIndex',
    { set: { ShapeModule: on({ type: 6, m_Mesh: builtIn(10210), m_UseMeshMaterialIndex: 1 }) } },
  ],
  ['TrailModule.ratio', { set: { TrailModule: on({ ratio: 0.5 }) } }],
])('%s is noted where it is approximated', async (setting, options) => {
  expect((await convertSystem(options)).noted).toEqual([`approximated ${setting}`])
})
