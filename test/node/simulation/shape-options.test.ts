import { createSimulation, serializeEffect } from 'r3f-particle-kit/core'
import { CatmullRomCurve3, CurvePath, EllipseCurve, Euler, Object3D, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { tunable } from './shape-support.js'
import { expectNear, expectUniform, length, mean, play, played } from './support.js'

const TURN = 2 * Math.PI
const draw = (shape, count = 2000) => played({ count, speed: 1, shape }, 0).snapshot()
const places = (simulation) => simulation.snapshot().map(({ position }) => position)
const flat = ([x, , z]) => Math.hypot(x, z)
/** From +x, anticlockwise seen from +y: which is how three's rotation about y turns. */
const angleOf = ([x, , z]) => (Math.atan2(-z, x) + TURN) % TURN
const onRim = (angle: number) => new Vector3(1, 0, 0).applyEuler(new Euler(0, angle, 0)).toArray()
const rim = { type: 'disc', thickness: 0 } as const

describe('position, rotation and scale', () => {
  test.each([
    { type: 'point' },
    { type: 'cone', radius: 1 },
    { type: 'box', surface: true },
    { type: 'curve', points: [0, 0, 0, 1, 1, 0, 2, 0, 1] },
  ])('place a $type as they would an object, and keep its speeds', (shape) => {
    const object = new Object3D()
    object.position.set(1, 2, 3)
    object.rotation.set(0.3, -1, 2)
    object.scale.set(2, 3, 0.5)
    object.updateMatrix()
    const { position, scale, matrix } = object
    const expected = draw(shape, 50).flatMap((particle) => [
      ...new Vector3(...particle.position).applyMatrix4(matrix),
      ...new Vector3(...particle.velocity).transformDirection(matrix),
    ])
    const moved = draw({ ...shape, position, rotation: [0.3, -1, 2], scale }, 50)
    expectNear(
      moved.flatMap(({ position, velocity }) => [...position, ...velocity]),
      expected,
      1e-5,
    )
  })

  test('a scale of 0 across a direction leaves that direction', () => {
    expect(draw({ type: 'disc', scale: [1, 0, 1] }, 1)[0].velocity).toEqual([0, 1, 0])
  })
})

test.each(['sphere', 'hemisphere', 'disc', 'cone', 'torus'])('a %s fills its arc uniformly', (type) => {
  expectUniform(draw({ type, radius: 2, arc: 2 }).map(({ position }) => angleOf(position) / 2))
})

test.each([
  ['disc', (p) => (flat(p) ** 2 - 9) / 7],
  ['cone', (p) => (flat(p) ** 2 - 9) / 7],
  ['sphere', (p) => (length(p) ** 3 - 27) / 37],
  ['torus', (p) => ((flat(p) - 4) ** 2 + p[1] ** 2 - 0.1875 ** 2) / (0.25 ** 2 - 0.1875 ** 2)],
])("a %s's thickness is filled uniformly", (type, share) => {
  expectUniform(draw({ type, radius: 4, thickness: 0.25 }).map(({ position }) => share(position)))
})

test("a box's edges get particles by their length", () => {
  const half = [0.5, 1, 2]
  const freeAxes = draw({ type: 'box', size: [1, 2, 4], edges: true }).map(({ position }) =>
    [0, 1, 2].filter((axis) => Math.abs(position[axis]) !== half[axis]).join(),
  )
  const shares = ['0', '1', '2'].map((axis) => mean(freeAxes.map((free) => +(free === axis))))
  expectNear(shares, [1 / 7, 2 / 7, 4 / 7], 0.03)
  expect(new Set(freeAxes).size).toBe(3)
})

describe('directions', () => {
  test('outward is away from the centre of the shape, wherever that is', () => {
    for (const { position, velocity } of draw({ type: 'box', position: [5, 0, 0], direction: 'outward' }, 20))
      expectNear(
        velocity,
        new Vector3(...position)
          .sub(new Vector3(5, 0, 0))
          .normalize()
          .toArray(),
        1e-4,
      )
  })

  test('a disc with no radius still throws a flat ring outward', () => {
    const ring = draw({ type: 'disc', radius: 0, direction: 'outward', order: 'even' }, 4)
    expectNear(
      ring.flatMap(({ velocity }) => velocity),
      [1, 0, 0, 0, 0, -1, -1, 0, 0, 0, 0, 1],
      1e-5,
    )
  })

  test('randomDirection goes from the direction of the shape to any, at the same speed', () => {
    expectUniform(draw({ type: 'disc', randomDirection: 1 }).map(({ velocity }) => (velocity[1] + 1) / 2))
    const some = draw({ type: 'disc', randomDirection: 0.25 }).map(({ velocity }) => velocity)
    expectNear([Math.max(...some.map(flat))], [0.25 / 0.75], 1e-3)
    expectNear(some.map(length), Array(some.length).fill(1), 1e-5)
  })

  test('a fan tilts away from the axis, in proportion to the distance from it', () => {
    for (const { position, velocity } of draw({ type: 'cone', radius: 2, angle: 0.8, fan: true }, 50)) {
      const tilt = (0.8 * flat(position)) / 2
      const out = Math.sin(tilt) / flat(position)
      expectNear(velocity, [position[0] * out, Math.cos(tilt), position[2] * out], 1e-5)
    }
  })

  test("length fills a cone's volume", () => {
    const particles = draw({ type: 'cone', angle: 0.5, length: 3 })
    expectUniform(particles.map(({ position }) => length(position) / 3))
    expect(particles.every(({ position: p }) => flat(p) <= p[1] * Math.tan(0.5) + 1e-5)).toBe(true)
  })
})

describe('order', () => {
  const burst = (shape, count, more = {}) =>
    places(played({ bursts: [{ count }], speed: 0, shape: { ...shape, order: 'even' }, ...more }, 0)).flat()

  test('even leaves no seam in a full turn, and takes both ends of an arc or a line', () => {
    expectNear(burst(rim, 3), [0, TURN / 3, (2 * TURN) / 3].flatMap(onRim), 1e-5)
    expectNear(burst({ ...rim, arc: 2 }, 3), [0, 1, 2].flatMap(onRim), 1e-5)
    expectNear(burst({ type: 'line' }, 3), [-0.5, 0, 0, 0, 0, 0, 0.5, 0, 0], 1e-6)
    expectNear(burst({ type: 'line' }, 1), [0, 0, 0], 1e-6)
  })

  test('even gives each of a list of points one particle', () => {
    const positions = Array.from({ length: 3 * 49 }, (_, i) => i)
    expect(burst({ type: 'points', positions }, 49)).toEqual(positions)
  })

  test('a burst that the capacity cuts short keeps its spacing', () => {
    expectNear(burst(rim, 4, { capacity: 2 }), [0, TURN / 4].flatMap(onRim), 1e-5)
    expectNear(burst(rim, 4, { capacity: 1, overflow: 'oldest' }), onRim(0.75 * TURN), 1e-5)
  })

  test('each emit is spaced by itself', () => {
    const simulation = createSimulation({ rate: 0, shape: { ...rim, order: 'even' } })
    simulation.emit(1)
    simulation.emit(2)
    expectNear(places(simulation).flat(), [0, 0, Math.PI].flatMap(onRim), 1e-5)
  })

  test('births that come one by one leave no gap of twice the mean', () => {
    const shape = { ...rim, order: 'even' } as const
    const angles = places(played({ rate: 50, speed: 0, shape }, 1)).map(angleOf)
    angles.sort((a, b) => a - b)
    expect(Math.max(...angles.slice(1).map((angle, i) => angle - angles[i]))).toBeLessThan((2 * TURN) / 50)
  })

  test('a count keeps its places as members are replaced, and makes room for more', () => {
    const field = tunable({ count: 4, lifetime: [0.1, 0.3], shape: { type: 'line', order: 'even' } })
    const xs = () => field.places().map(([x]) => x)
    field.play(1)
    expectNear(
      xs().sort((a, b) => a - b),
      [-0.5, -1 / 6, 1 / 6, 0.5],
      1e-6,
    )
    field.set({ count: 5 }).play(1 / 60)
    expectNear(
      xs().sort((a, b) => a - b),
      [-0.5, -0.25, 0, 0.25, 0.5],
      1e-6,
    )
  })

  test('an even count moves with its shape', () => {
    const field = tunable({ count: 2, shape: { ...rim, order: 'even' } }).play(0.1)
    field.set({ shape: { ...rim, order: 'even', rotation: [0, 1, 0] } }).play(0.1)
    expectNear(field.places().flat(), [1, 1 + Math.PI].flatMap(onRim), 1e-5)
  })

  test.each([20, 144])('a sweep goes round at its rate from the end of the delay, at %i Hz', (hz) => {
    const shape = { ...rim, order: 'sweep', sweepRate: 0.75 } as const
    const expected = Array.from({ length: 15 }, (_, i) => onRim((TURN * 0.75 * (i + 1)) / 10))
    expectNear(places(played({ rate: 10, delay: 0.5, speed: 0, shape }, 2, hz)).flat(), expected.flat(), 1e-5)
  })

  test.each([20, 144])('on a line, a sweep begins again and pingPong turns back, at %i Hz', (hz) => {
    const xs = (order) =>
      places(played({ rate: 4, speed: 0, shape: { type: 'line', order } }, 1.5, hz)).map(([x]) => x + 0.5)
    expectNear(xs('sweep'), [0.25, 0.5, 0.75, 0, 0.25, 0.5], 1e-6)
    expectNear(xs('pingPong'), [0.25, 0.5, 0.75, 1, 0.75, 0.5], 1e-6)
  })

  test('a swept count has each member where the sweep was at its birth', () => {
    const simulation = played({ count: 9, lifetime: 2, shape: { ...rim, order: 'sweep' } }, 0.5)
    for (const { position, age } of simulation.snapshot())
      expectNear(position, onRim(TURN * (0.5 - age)), 1e-4)
  })
})

describe('a curve', () => {
  test("is spaced by length as three's own is, and particles leave along it", () => {
    const points = [new Vector3(), new Vector3(0.2, 1, 0), new Vector3(4, 1, 2), new Vector3(5, -3, 0)]
    const curve = new CatmullRomCurve3(points)
    curve.arcLengthDivisions = 10_000
    draw({ type: 'curve', points, order: 'even' }, 11).forEach(({ position, velocity }, i) => {
      expectNear(position, curve.getPointAt(i / 10).toArray(), 1e-4)
      expectNear(velocity, curve.getTangentAt(i / 10).toArray(), 1e-2)
    })
  })

  test('may be a flat Curve, whose ends meet', () => {
    const circle = draw({ type: 'curve', points: new EllipseCurve(0, 0, 2, 2), order: 'even' }, 4)
    expectNear(
      circle.flatMap(({ position }) => position),
      [2, 0, 0, 0, 2, 0, -2, 0, 0, 0, -2, 0],
      1e-4,
    )
  })

  test('cannot be saved while it is a Curve, of any class', () => {
    const layer = { name: 'a', shape: { type: 'curve', points: new CurvePath<Vector3>() } } as const
    expect(() => serializeEffect({ version: 1, layers: [layer] })).toThrow('shape.points: a live Curve')
  })

  test('needs two points, which may be the same', () => {
    expect(() => draw({ type: 'curve', points: [[0, 0, 0]] })).toThrow('shape.points')
    expect(draw({ type: 'curve', points: [1, 2, 3, 1, 2, 3] }, 1)[0]).toMatchObject({ velocity: [0, 1, 0] })
  })
})

describe('a line whose ends follow', () => {
  test.each([true, false])('carries a standing population (closed form: %s)', (closedForm) => {
    const [from, to] = [new Object3D(), new Object3D().translateX(2)]
    const beam = played({ count: 3, closedForm, shape: { type: 'line', from, to, order: 'even' } }, 0.1)
    from.position.set(0, 4, 0)
    to.position.set(0, 4, 6)
    expectNear(places(play(beam, 1 / 60)).flat(), [0, 4, 0, 0, 4, 3, 0, 4, 6], 1e-6)
  })

  test("keeps its members' own motion, and places only the end that does not follow", () => {
    const to = new Object3D()
    const shape = { type: 'line', from: [1, 0, 0], to, position: [0, 0, 2], order: 'even' } as const
    const beam = played({ count: 2, speed: 1, shape }, 0.5)
    to.position.x = 9
    expectNear(places(play(beam, 0.5)).flat(), [1, 1, 2, 9, 1, 0], 1e-5)
  })

  test.each([10, 144])('spreads births along the way that the ends came, at %i Hz', (hz) => {
    const end = new Object3D()
    const simulation = createSimulation({ rate: 40, speed: 0, shape: { type: 'line', from: end, to: end } })
    for (let frame = 1; frame <= hz; frame++) {
      end.position.x = frame / hz
      simulation.step(1 / hz)
    }
    const expected = Array.from({ length: 40 }, (_, i) => [(i + 1) / 40, 0, 0])
    expectNear(places(simulation).flat(), expected.flat(), 1e-5)
  })

  test('waits for its ref', () => {
    const to = { current: null as Object3D | null }
    const beam = played({ count: 2, shape: { type: 'line', to, order: 'even' } }, 0.1)
    expect(beam.alive).toBe(0)
    to.current = new Object3D().translateY(3)
    expectNear(places(play(beam, 0.1)).flat(), [-0.5, 0, 0, 0, 3, 0], 1e-6)
  })

  test('serves one emit', () => {
    const simulation = createSimulation({ rate: 0 })
    const shape = { type: 'line', from: [0, 0, 0], to: new Object3D().translateY(3), order: 'even' } as const
    simulation.emit(2, { position: [1, 0, 0], shape })
    expectNear(places(simulation).flat(), [1, 0, 0, 0, 3, 0], 1e-6)
  })
})
