// Each system is converted and played. What is expected comes from Unity's laws, with z negated.
import { describe, expect, test } from 'vitest'
import {
  burst,
  constant,
  curve,
  curves,
  emission,
  file,
  gameObject,
  keys,
  on,
  range,
  ref,
  system,
  turn,
  xyz,
  type SystemOptions,
  type Values,
} from '../../support/import/unity-files.js'
import { cloudOf, convert, convertSystem, expectNear, meanOf, particlesOf, play } from './support.js'

const many = emission(0, [burst(3000)])
const placeOf = async (options: SystemOptions, seconds = 1) =>
  (await particlesOf(options, seconds))[0].position
const [COS, SIN] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)]

describe.each([
  ['local', 0],
  ['world', 1],
])('in %s space', (_, moveWithTransform) => {
  const tilted = { m_LocalRotation: turn('y', 30), m_LocalScale: xyz(2, 2, 2) }
  const upright = { m_LocalRotation: turn('x', -90), m_LocalScale: xyz(2, 2, 2) }
  const moving = (transform: Values, set: Values, main: Values = {}) =>
    placeOf({ transform, main, set: { moveWithTransform, ...set } })
  const vector = (x: number, y: number, z: number, more?: Values) =>
    on({ x: constant(x), y: constant(y), z: constant(z), ...more })

  test('a particle leaves along the turned +z, at a speed that is scaled', async () => {
    expectNear(await moving(upright, {}, { startSpeed: constant(3) }), [0, 6, 0])
    expectNear(await moving(tilted, {}, { startSpeed: constant(-1) }), [-2 * SIN, 0, 2 * COS])
  })

  test("gravity pulls down the world's y", async () => {
    const transform = { m_LocalRotation: turn('z', 40) }
    expectNear(await moving(transform, {}, { gravityModifier: constant(2) }), [0, -9.81, 0])
  })

  test.each([
    ['VelocityModule', 1],
    ['ForceModule', 0.5],
  ])("the %s goes by the system's axes, or by the world's", async (key, share) => {
    const expectAt = async (transform: Values, module: Values, place: number[]) =>
      expectNear(
        await moving(transform, { [key]: module }),
        place.map((part) => 2 * share * part),
      )
    await expectAt(upright, vector(1, 2, 3), [1, 3, 2])
    await expectAt(tilted, vector(0, 1, 1), [SIN, 1, -COS])
    await expectAt(upright, vector(1, 2, 3, { inWorldSpace: 1 }), [1, 2, -3])
    await expectAt(tilted, vector(1, 2, 3, { inWorldSpace: 1 }), [1, 2, -3])
  })

  test('an orbit turns the position, clockwise as Unity sees it, and not the velocity', async () => {
    const ShapeModule = on({ type: 4, angle: 0, radius: { value: 0 }, m_Position: xyz(0, 0, 1) })
    const VelocityModule = on({ orbitalY: constant(Math.PI / 2) })
    expectNear(await moving({}, { ShapeModule, VelocityModule }), [1, 0, 0])
    expectNear(await moving(upright, { ShapeModule, VelocityModule }), [2, 0, 0])
    // With p' = v + ω × p from the origin, p is (1 − cos ωt, 0, sin ωt) v / ω.
    expectNear(await moving({}, { VelocityModule }, { startSpeed: constant(Math.PI / 2) }), [1, 0, -1], 0.03)
  })

  test('a radial speed leads away from the orbital offset', async () => {
    const VelocityModule = on({ radial: constant(1.5), orbitalOffsetZ: constant(-1) })
    expectNear(await moving(tilted, { VelocityModule }), [3 * SIN, 0, -3 * COS])
  })

  test('a plane of the effect bounces particles', async () => {
    const CollisionModule = on({
      type: 0,
      m_Planes: [ref(201)],
      m_Bounce: constant(0.5),
      m_Dampen: constant(0),
    })
    const converted = await convert(
      file(
        gameObject({ id: 300, children: [101, 201] }),
        system({
          parent: 301,
          transform: { m_LocalRotation: turn('x', 90) },
          main: { startSpeed: constant(4) },
          set: { moveWithTransform, CollisionModule },
        }),
        gameObject({ id: 200, parent: 301, transform: { m_LocalPosition: xyz(0, -2, 0) } }),
      ),
    )
    expectNear(play(converted, 1).snapshot()[0].position, [0, -1, 0])
    expect(converted.notes).toEqual([])
  })
})

test("a velocity in the world's axes does not turn with a play, and one in the system's does", async () => {
  for (const [inWorldSpace, expected] of [
    [1, [0, 1, 0]],
    [0, [1, 0, 0]],
  ] as const) {
    const { effect } = await convertSystem({
      set: { moveWithTransform: 1, VelocityModule: on({ y: constant(1), inWorldSpace }) },
    })
    const simulation = play({ effect }, 2.5)
    simulation.spawn({ direction: [1, 0, 0] })
    simulation.step(1)
    expectNear(simulation.snapshot()[0].position, expected)
  }
})

describe('the tree', () => {
  const nested = (scalingMode: number) =>
    file(
      gameObject({
        id: 200,
        children: [101],
        transform: {
          m_LocalPosition: xyz(9, 9, 9),
          m_LocalRotation: turn('y', 90),
          m_LocalScale: xyz(3, 3, 3),
        },
      }),
      system({
        parent: 201,
        transform: { m_LocalPosition: xyz(1, 1, 0), m_LocalScale: xyz(2, 2, 2) },
        main: { startSpeed: constant(1) },
        set: {
          scalingMode,
          ShapeModule: on({ type: 4, angle: 0, radius: { value: 0 }, m_Position: xyz(0, 1, 0) }),
        },
      }),
    )

  test.each([
    [0, [6, 9, 3], 6],
    [1, [2, 5, 3], 2],
    [2, [1, 9, 3], undefined],
  ])("drops the root's position and keeps its turn, with scaling mode %i", async (mode, place, scale) => {
    const converted = await convert(nested(mode))
    expectNear(play(converted, 1).snapshot()[0].position, place)
    expect(converted.layer.scale).toBe(scale)
  })

  test("keeps a root's position in a scene", async () => {
    expectNear(play(await convert(nested(2), {}, 'Level.unity'), 1).snapshot()[0].position, [10, 18, -6])
  })

  test('gives each active system one layer of its own name, in drawing order', async () => {
    const { effect, notes } = await convert(
      file(
        system({
          name: 'Root',
          id: 10,
          children: [21, 31, 41, 51, 61],
          set: { looping: 1, EmissionModule: { enabled: 0 } },
        }),
        system({ name: 'Smoke', id: 20, parent: 11, renderer: { m_SortingOrder: 1, m_SortingFudge: 50 } }),
        system({ name: 'Smoke', id: 30, parent: 11 }),
        system({ name: 'Back', id: 40, parent: 11, renderer: { m_SortingFudge: 5 } }),
        system({ name: 'Off', id: 50, parent: 11, active: false }),
        gameObject({ id: 60, parent: 11, active: false, children: [71] }),
        system({ name: 'Under', id: 70, parent: 61 }),
      ),
    )
    expect(effect.layers.map(({ name }) => name)).toEqual(['Root', 'Back', 'Smoke 2', 'Smoke'])
    expect(effect.layers[0]).toEqual({ name: 'Root', rate: 0 })
    expect(notes).toEqual([])
  })

  test('of a system that only a script emits from is converted whole', async () => {
    const converted = await convertSystem({
      main: { startSpeed: constant(2) },
      set: { EmissionModule: { enabled: 0 } },
    })
    const simulation = play(converted, 1)
    expect(simulation.alive).toBe(0)
    simulation.emit(1)
    simulation.step(1)
    expectNear(simulation.snapshot()[0].position, [0, 0, -2])
    expect(converted.noted).toEqual(['approximated EmissionModule'])
  })
})

describe('emission', () => {
  const aliveAt = async (set: Values, moments: number[], main: Values = {}) => {
    const converted = await convertSystem({ main: { startLifetime: constant(100), ...main }, set })
    return moments.map((seconds) => play(converted, seconds).alive)
  }

  test.each<[string, Values, number[], number[]]>([
    ['a rate, for the duration', { lengthInSec: 1, EmissionModule: emission(20) }, [0.5, 2], [10, 20]],
    [
      'a slow rate over short loops',
      { lengthInSec: 0.05, looping: 1, EmissionModule: emission(2) },
      [3.25],
      [6],
    ],
    [
      'a curve of the rate',
      { lengthInSec: 2, EmissionModule: emission(curve(keys(0, 1), 100)) },
      [1, 2.5],
      [25, 100],
    ],
    ['the middle of a range of rates', { EmissionModule: emission(range(10, 30)) }, [2], [40]],
    [
      'a delay that comes once',
      { lengthInSec: 1, looping: 1, startDelay: constant(1), EmissionModule: emission(20) },
      [0.9, 3],
      [0, 40],
    ],
    [
      'a prewarm, with no delay',
      { lengthInSec: 2, looping: 1, prewarm: 1, startDelay: constant(1), EmissionModule: emission(20) },
      [0, 1],
      [40, 60],
    ],
    ['no prewarm without a loop', { prewarm: 1, EmissionModule: emission(20) }, [0], [0]],
    ['the simulation speed', { simulationSpeed: 2, EmissionModule: emission(20) }, [1], [40]],
    [
      'the old spelling of a rate',
      {
        speed: 2,
        simulationSpeed: undefined,
        startDelay: 1,
        EmissionModule: on({ m_Type: 0, rate: constant(20) }),
      },
      [1],
      [20],
    ],
  ])('follows %s', async (_, set, moments, expected) => {
    expectNear(await aliveAt(set, moments), expected, 1)
  })

  test.each<[string, Values, number[], number[]]>([
    [
      'in cycles',
      emission(0, [burst(10, { time: 0.2, cycleCount: 3, repeatInterval: 0.2 })]),
      [0.1, 0.5, 0.9, 1.3],
      [0, 20, 30, 40],
    ],
    [
      "to the loop's end",
      emission(0, [burst(10, { cycleCount: 0, repeatInterval: 0.3 })]),
      [0.95, 1.25],
      [40, 50],
    ],
    [
      'never after the duration, past their count or with no chance',
      emission(0, [burst(5), burst(10, { time: 1.2 }), burst(20, { probability: 0 }), burst(40)], {
        m_BurstCount: 3,
      }),
      [1.5],
      [10],
    ],
    ['by minCount and maxCount', emission(0, [{ time: 0, minCount: 7, maxCount: 7 }]), [0.5], [7]],
    [
      'by cnt0 to cnt3',
      on({
        rate: constant(0),
        cnt0: 3,
        cnt1: 4,
        cnt2: 30,
        cntmax0: 3,
        cntmax1: 4,
        time0: 0,
        time1: 0.5,
        time2: 0,
        m_BurstCount: 2,
      }),
      [0.2, 0.7],
      [3, 7],
    ],
  ])('fires bursts %s', async (_, EmissionModule, moments, expected) => {
    expect(await aliveAt({ lengthInSec: 1, looping: 1, EmissionModule }, moments)).toEqual(expected)
  })

  test('stops at maxNumParticles, and a ring buffer replaces the oldest', async () => {
    const main = { maxNumParticles: 5, startLifetime: constant(0.2) }
    expect(await aliveAt({ EmissionModule: emission(0, [burst(50)]) }, [0.1], main)).toEqual([5])
    const ring = await particlesOf({ main, set: { ringBufferMode: 1, EmissionModule: emission(10) } }, 2.05)
    expect(ring.map(({ id }) => id)).toEqual([15, 16, 17, 18, 19])
  })

  test("a ring buffer keeps the life that a force's curve runs over", async () => {
    const ForceModule = on({ x: curve(keys(0, 1)) })
    const { layer, noted } = await convertSystem({ set: { ringBufferMode: 1, ForceModule } })
    expect([layer.lifetime, noted]).toEqual([undefined, ['approximated ringBufferMode']])
  })

  test('by distance is played in world space, or noted', async () => {
    const byDistance = (rate: number, moveWithTransform: number) =>
      convertSystem({
        set: { moveWithTransform, EmissionModule: emission(rate, [], { rateOverDistance: constant(8) }) },
      })
    expect(await byDistance(0, 1)).toMatchObject({ layer: { rateOverDistance: 8 }, notes: [] })
    const moved = await byDistance(0, 0)
    expect([moved.layer.space, moved.noted]).toEqual([undefined, ['approximated moveWithTransform']])
    expect((await byDistance(5, 0)).noted).toEqual(['dropped rateOverDistance'])
    expect(
      (
        await convertSystem({
          set: { moveWithTransform: 1, EmissionModule: on({ m_Type: 1, rate: constant(8) }) },
        })
      ).layer.rateOverDistance,
    ).toBe(8)
  })

  test('reads start values over the duration', async () => {
    const main = { startLifetime: curve(keys(1, 3), 2), startSpeed: curve(keys(0, 4)) }
    const [particle] = await particlesOf(
      { main, set: { lengthInSec: 2, EmissionModule: emission(0, [burst(1, { time: 0.5 })]) } },
      1,
    )
    expectNear([particle.lifetime, ...particle.velocity], [3, 0, 0, -1], 0.02)
  })

  test('has a seed only where Unity fixes it, and an old file means local by 1', async () => {
    expect((await convertSystem({ set: { randomSeed: 5 } })).layer.seed).toBeUndefined()
    const old = { autoRandomSeed: 0, randomSeed: 5, moveWithCustomTransform: undefined }
    expect((await convertSystem({ set: { ...old, moveWithTransform: 1 } })).layer).toMatchObject({
      seed: 5,
      space: 'local',
    })
    expect((await convertSystem({ set: { ...old, moveWithTransform: 0 } })).layer.space).toBeUndefined()
  })
})

describe('shapes', () => {
  const round = (radius: number, more: Values = {}) => ({
    radius: { value: radius, mode: 0 },
    arc: { value: 360, mode: 0 },
    radiusThickness: 1,
    ...more,
  })
  const births = (shape: Values, EmissionModule = many, seconds = 0) =>
    particlesOf(
      { main: { startSpeed: constant(1) }, set: { ShapeModule: on(shape), EmissionModule } },
      seconds,
    )
  const [ball, shell, box] = [Math.sqrt(4 / 5), Math.sqrt(4 / 3), Math.sqrt(1 / 12)]

  // The centre and spread of the places, and the mean direction.
  test.each<[string, Values, number[], number[], number[]]>([
    ['a sphere', { type: 0, ...round(2) }, [0, 0, 0], [ball, ball, ball], [0, 0, 0]],
    [
      "a sphere's surface",
      { type: 0, ...round(2, { radiusThickness: 0 }) },
      [0, 0, 0],
      [shell, shell, shell],
      [0, 0, 0],
    ],
    ['an old shell', { type: 1, radius: 2, arc: 360 }, [0, 0, 0], [shell, shell, shell], [0, 0, 0]],
    ['a hemisphere', { type: 2, ...round(2) }, [0, 0, -0.75], [ball, ball, 0.487], [0, 0, -0.5]],
    [
      'a cone',
      { type: 4, angle: 90, ...round(2) },
      [0, 0, 0],
      [1, 1, 0],
      [0, 0, 8 / Math.PI ** 2 - 4 / Math.PI],
    ],
    ["a cone's rim", { type: 7, angle: 60, radius: 2 }, [0, 0, 0], [Math.SQRT2, Math.SQRT2, 0], [0, 0, -0.5]],
    [
      "a cone's volume",
      { type: 8, angle: 0, length: 4, ...round(2) },
      [0, 0, -2],
      [1, 1, 4 * box],
      [0, 0, -1],
    ],
    ['a box', { type: 5, m_Scale: xyz(1, 2, 4) }, [0, 0, 0], [box, 2 * box, 4 * box], [0, 0, -1]],
    ['an old box', { type: 5, boxX: 1, boxY: 2, boxZ: 4 }, [0, 0, 0], [box, 2 * box, 4 * box], [0, 0, -1]],
    ["a box's edges", { type: 16, m_Scale: xyz(2, 2, 2) }, [0, 0, 0], [0.882, 0.882, 0.882], [0, 0, -1]],
    ['a rectangle', { type: 18, m_Scale: xyz(1, 4, 9) }, [0, 0, 0], [box, 4 * box, 0], [0, 0, -1]],
    [
      'a quarter circle',
      { type: 10, ...round(1, { radiusThickness: 0, arc: { value: 90 } }) },
      [0.637, 0.637, 0],
      [0.308, 0.308, 0],
      [0.637, 0.637, 0],
    ],
    ['an edge', { type: 12, ...round(2) }, [0, 0, 0], [4 * box, 0, 0], [0, 1, 0]],
    ['a donut', { type: 17, donutRadius: 0.4, ...round(2) }, [0, 0, 0], [1.43, 1.43, 0.2], [0, 0, 0]],
    [
      'a moved, turned and stretched circle',
      { type: 10, ...round(2), m_Scale: xyz(1, 0.5, 1), m_Rotation: xyz(90, 0, 0), m_Position: xyz(1, 2, 3) },
      [1, 2, -3],
      [1, 0, 0.5],
      [0, 0, 0],
    ],
    [
      'a nozzle turned about x and then y',
      { type: 4, angle: 0, ...round(0), m_Rotation: xyz(-30, 90, 0) },
      [0, 0, 0],
      [0, 0, 0],
      [COS, SIN, 0],
    ],
    ['a random direction', { type: 5, randomDirectionAmount: 1 }, [0, 0, 0], [box, box, box], [0, 0, 0]],
    ['an outward box', { type: 5, sphericalDirectionAmount: 1 }, [0, 0, 0], [box, box, box], [0, 0, 0]],
    [
      'the vertices of a quad',
      { type: 6, m_MeshNormalOffset: 1, m_Mesh: { fileID: 10210, guid: '0000000000000000e000000000000000' } },
      [0, 0, 1],
      [0.5, 0.5, 0],
      [0, 0, 1],
    ],
  ])('%s', async (_, shape, centre, spread, direction) => {
    const particles = await births(shape)
    const cloud = cloudOf(particles.map(({ position }) => position))
    expectNear([...cloud.centre, ...cloud.spread], [...centre, ...spread], 0.06)
    expectNear(cloudOf(particles.map(({ velocity }) => velocity)).centre, direction, 0.04)
  })

  test('a start is moved by up to randomPositionAmount', async () => {
    const particles = await births({ type: 5, m_Scale: xyz(0, 0, 0), randomPositionAmount: 2 })
    expectNear([Math.max(...particles.map(({ position }) => Math.hypot(...position)))], [2])
  })

  test('an arc is swept from +x toward +y, or spread evenly', async () => {
    const rim = (arc: Values) => ({
      type: 10,
      ...round(1, { radiusThickness: 0, arc: { value: 360, ...arc } }),
    })
    const [swept] = await births(
      rim({ mode: 1, speed: constant(0.5) }),
      emission(0, [burst(1, { time: 0.5 })]),
      0.6,
    )
    expectNear(swept.velocity, [0, 1, 0])
    const even = await births(rim({ mode: 3 }), emission(0, [burst(4)]))
    expectNear(
      even.flatMap(({ position }) => position),
      [1, 0, 0, 0, 1, 0, -1, 0, 0, 0, -1, 0],
    )
  })
})

describe('motion', () => {
  const speedAt = async (ClampVelocityModule: Values, seconds: number, main: Values = {}) =>
    Math.hypot(
      ...(
        await particlesOf(
          {
            main: { startSpeed: constant(10), ...main },
            set: { ClampVelocityModule: on(ClampVelocityModule) },
          },
          seconds,
        )
      )[0].velocity,
    )

  test('the excess over a speed limit keeps (1 − dampen)^(30 t)', async () => {
    expectNear([await speedAt({ magnitude: constant(2), dampen: 0.1 }, 0.5)], [2 + 8 * 0.9 ** 15], 0.02)
  })

  test('drag takes a share of the speed, of its square, and more of a large particle', async () => {
    const drag = constant(0.5)
    expectNear(
      [
        await speedAt({ drag }, 1),
        await speedAt({ drag, multiplyDragByParticleVelocity: 1 }, 1),
        await speedAt({ drag, multiplyDragByParticleSize: 1 }, 1, { startSize: constant(2) }),
      ],
      [10 * Math.exp(-0.5), 10 / 6, 10 * Math.exp(-0.5 * Math.PI)],
      0.03,
    )
  })

  test('curves of velocity and of the speed modifier are summed over life', async () => {
    expectNear(await placeOf({ set: { VelocityModule: on({ x: curve(keys(0, 1), 4) }) } }), [1, 0, 0])
    const slowing = (speedModifier: Values) => ({
      main: { startSpeed: constant(4) },
      set: { VelocityModule: on({ speedModifier }) },
    })
    expectNear(await placeOf(slowing(curve(keys(1, 0)))), [0, 0, -3])
    expect((await convertSystem(slowing(curve(keys(1, -0.005))))).notes).toEqual([])
    expect((await convertSystem(slowing(curve(keys(1, -1))))).noted).toEqual([
      'approximated VelocityModule.speedModifier',
    ])
  })

  test('each particle draws its own force, gravity and blend of two curves', async () => {
    const set = {
      EmissionModule: many,
      ForceModule: on({ x: range(-2, 6) }),
      VelocityModule: on({ z: curves(keys(0, 0), keys(0, 4)) }),
    }
    const { centre, spread } = cloudOf(
      (await particlesOf({ main: { gravityModifier: range(0, 0.2) }, set }, 1)).map(
        ({ position }) => position,
      ),
    )
    expectNear(
      [...centre, ...spread],
      [1, -0.49, -0.5, ...[4, 0.981, 1].map((width) => width / Math.sqrt(12))],
      0.05,
    )
  })

  test('noise carries particles about as far as its strength would', async () => {
    const NoiseModule = on({ strength: constant(1), frequency: 0.5, positionAmount: constant(1), octaves: 1 })
    const set = {
      EmissionModule: emission(0, [burst(300)]),
      ShapeModule: on({ type: 5, m_Scale: xyz(50, 50, 50) }),
    }
    const [calm, noisy] = [
      await particlesOf({ set }, 1),
      await particlesOf({ set: { ...set, NoiseModule } }, 1),
    ]
    const moved = meanOf(
      noisy.map(({ position }, i) =>
        Math.hypot(...position.map((part, axis) => part - calm[i].position[axis])),
      ),
    )
    expect(moved).toBeGreaterThan(0.3)
    expect(moved).toBeLessThan(1.5)
  })

  test('velocity is inherited in world space only', async () => {
    const InheritVelocityModule = on({ m_Mode: 0, m_Curve: constant(0.5) })
    expect(
      (await convertSystem({ set: { moveWithTransform: 1, InheritVelocityModule } })).layer.inheritVelocity,
    ).toBe(0.5)
    expect((await convertSystem({ set: { InheritVelocityModule } })).layer.inheritVelocity).toBeUndefined()
  })
})

describe('sub-emitters', () => {
  const pair = (SubModule: Values) =>
    convert(
      file(
        system({
          name: 'Shell',
          children: [201],
          main: { startSpeed: constant(2), startLifetime: constant(1) },
          set: { SubModule: on(SubModule) },
        }),
        system({
          name: 'Stars',
          id: 200,
          parent: 101,
          set: { looping: 1, EmissionModule: emission(20, [burst(5)]) },
        }),
      ),
    )
  const link = (type: number) => ({
    subEmitters: [
      { emitter: ref(202), type, properties: 0, emitProbability: 1 },
      { emitter: ref(0), type: 0 },
    ],
  })

  test.each([
    ['new', link(2)],
    ['old', { subEmitterBirth: ref(0), subEmitterDeath: ref(202) }],
  ])("a death fires the child's bursts and no more, in the %s spelling", async (_, module) => {
    const converted = await pair(module)
    expect(play(converted, 0.9).layer('Stars').alive).toBe(0)
    const stars = play(converted, 2).layer('Stars').snapshot()
    expectNear(
      stars.flatMap(({ position }) => position),
      Array(5).fill([0, 0, -2]).flat(),
    )
    expect(converted.notes).toEqual([])
  })

  test("a birth runs the child's timeline along the parent's life", async () => {
    const places = play(await pair(link(0)), 1.5)
      .layer('Stars')
      .snapshot()
      .map(({ position }) => position)
    expectNear([places.length], [25], 1)
    expectNear(cloudOf(places.slice(5)).centre, [0, 0, -1], 0.07)
  })

  test('one that needs a script is noted, and does not play by itself', async () => {
    const converted = await pair(link(4))
    expect([play(converted, 1.5).alive, converted.noted]).toEqual([0, ['dropped SubModule']])
  })
})

test.each<[string, SystemOptions]>([
  ['dropped CollisionModule', { set: { CollisionModule: on({ type: 1 }) } }],
  ['dropped TriggerModule', { set: { TriggerModule: on({}) } }],
  ['dropped ExternalForcesModule', { set: { ExternalForcesModule: on({}) } }],
  ['dropped LifetimeByEmitterSpeedModule', { set: { LifetimeByEmitterSpeedModule: on({}) } }],
  ['dropped ShapeModule.m_Texture', { set: { ShapeModule: on({ type: 0, m_Texture: ref(1, 'a.png') }) } }],
  [
    'approximated ShapeModule.spread',
    { set: { ShapeModule: on({ type: 10, arc: { value: 360, spread: 0.25 } }) } },
  ],
  ['approximated ShapeModule.type', { set: { ShapeModule: on({ type: 19 }) } }],
  ['approximated moveWithTransform', { set: { moveWithTransform: 2 } }],
  ['approximated gravityModifier', { main: { gravityModifier: curve(keys(0, 1)) } }],
  ['approximated NoiseModule', { set: { NoiseModule: on({ strength: constant(1) }) } }],
  [
    'approximated ForceModule.randomizePerFrame',
    { set: { ForceModule: on({ x: range(-1, 1), randomizePerFrame: 1 }) } },
  ],
  [
    'approximated ClampVelocityModule.separateAxis',
    { set: { ClampVelocityModule: on({ separateAxis: 1, x: constant(1), dampen: 0.5 }) } },
  ],
  [
    'approximated InheritVelocityModule',
    { set: { moveWithTransform: 1, InheritVelocityModule: on({ m_Mode: 1, m_Curve: constant(1) }) } },
  ],
])('what the kit cannot play is noted: %s', async (note, options) => {
  const { noted, notes } = await convertSystem(options)
  expect([noted, notes[0].layer]).toEqual([[note], 'System'])
})

test('the mesh of an old shape has a scale of its own', async () => {
  const quad = { fileID: 10210, guid: '0000000000000000e000000000000000' }
  const ShapeModule = on({ type: 6, placementMode: 0, m_Mesh: quad, m_MeshScale: 6 })
  const [{ position }] = await particlesOf({ set: { ShapeModule } }, 0.1)
  expectNear(position.map(Math.abs), [3, 3, 0])
})
