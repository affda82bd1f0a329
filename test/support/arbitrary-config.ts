import fc from 'fast-check'

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true })
/** fast-check's doubles crowd round zero, so evenly spread ones are mixed in. */
const spread = (min: number, max: number) =>
  fc.oneof(between(min, max), {
    weight: 3,
    arbitrary: fc.noBias(fc.nat(1000)).map((n) => min + ((max - min) * n) / 1000),
  })
export const positive = (max: number) => spread(0, max)
export const rangeOf = (min: number, max: number) =>
  fc.tuple(spread(min, max), spread(min, max)).map((ends) => ends.sort((a, b) => a - b))

const vector = (most: number) => fc.tuple(spread(-most, most), spread(-most, most), spread(-most, most))
const direction = vector(1).filter((parts) => Math.hypot(...parts) > 1e-6)
const sizes = fc.tuple(positive(4), positive(4), positive(4))
const some = (entries) => fc.record(entries, { requiredKeys: [] })
const kind = (type: string, entries = {}) => some(entries).map((options) => ({ type, ...options }))

const linear = [
  kind('gravity', { acceleration: vector(30) }),
  kind('constant', { force: vector(30) }),
  kind('drag', { coefficient: fc.oneof(positive(3), positive(1e6)) }),
  kind('wind', { velocity: vector(10), coefficient: positive(20) }),
]
export const linearForces = fc.array(fc.oneof(...linear), { maxLength: 3 })

const force = fc.oneof(
  ...linear,
  kind('wind', { gust: positive(2) }),
  kind('attractor', {
    position: vector(1),
    strength: spread(-1e6, 1e6),
    softening: positive(1),
    radius: positive(9),
  }),
  kind('spring', {
    position: vector(2),
    stiffness: positive(500),
    restLength: positive(2),
    damping: positive(1e4),
  }),
  kind('vortex', { axis: direction, strength: spread(-50, 50), pull: spread(-50, 50) }),
  kind('turbulence', { strength: positive(1e3), scale: spread(1e-6, 9), speed: spread(-9, 9) }),
  kind('jitter', { strength: positive(50) }),
)

const response = {
  position: vector(2),
  response: fc.constantFrom('bounce', 'reverse', 'stop', 'kill'),
  restitution: positive(1),
  friction: positive(3),
}
const collider = fc.oneof(
  kind('plane', { ...response, normal: direction }),
  kind('sphere', { ...response, radius: positive(3) }),
  kind('box', { ...response, size: sizes }),
  kind('heightfield', { ...response, size: spread(0.1, 9) }).map((field) => ({
    ...field,
    heights: [0, 1, -1, 2, 0, 0, -2, 1, 0],
  })),
)

const placed = {
  position: vector(2),
  rotation: vector(7),
  scale: vector(2),
  direction: fc.constantFrom('shape', 'outward'),
  randomDirection: positive(1),
}
const ordered = {
  ...placed,
  order: fc.constantFrom('random', 'even', 'sweep', 'pingPong'),
  sweepRate: spread(-9, 9),
}
const round = {
  ...ordered,
  radius: positive(3),
  surface: fc.boolean(),
  thickness: positive(1),
  arc: positive(7),
}
const shape = fc.oneof(
  kind('point', placed),
  kind('line', { ...ordered, from: vector(2), to: vector(2) }),
  kind('box', { ...placed, size: sizes, surface: fc.boolean(), edges: fc.boolean() }),
  ...['sphere', 'hemisphere', 'disc'].map((type) => kind(type, round)),
  kind('cone', { ...round, angle: positive(Math.PI), fan: fc.boolean(), length: positive(3) }),
  kind('torus', { ...round, tube: positive(3) }),
  fc
    .tuple(kind('points', ordered), fc.array(vector(3), { maxLength: 4 }))
    .map(([own, positions]) => ({ ...own, positions })),
  fc
    .tuple(
      kind('curve', { ...ordered, closed: fc.boolean() }),
      fc.array(vector(3), { minLength: 2, maxLength: 4 }),
    )
    .map(([own, points]) => ({ ...own, points })),
)

/** Any valid config of emission and motion, with no `capacity`. */
export const anyConfig = some({
  rate: fc.oneof(positive(200), fc.constant(1e13)),
  rateOverDistance: positive(50),
  count: fc.nat(80),
  bursts: fc.array(
    fc.record({ time: positive(1), count: fc.nat(50), cycles: fc.nat(4), interval: positive(0.5) }),
    { maxLength: 2 },
  ),
  duration: positive(2),
  loop: fc.boolean(),
  delay: positive(0.2),
  prewarm: positive(0.5),
  shape,
  morph: fc.record({ to: shape, progress: positive(1), stagger: positive(1) }),
  speed: rangeOf(-400, 400),
  inheritVelocity: spread(-2, 2),
  lifetime: fc.oneof(rangeOf(0, 2), fc.constant(Infinity)),
  mass: rangeOf(0.01, 10),
  forces: fc.array(force, { maxLength: 3 }),
  colliders: fc.array(collider, { maxLength: 3 }),
  maxSpeed: positive(20),
  maxSpeedOverLife: fc.array(positive(2), { minLength: 1, maxLength: 3 }),
  space: fc.constantFrom('world', 'local'),
  wrap: fc.constantFrom(true, false, 'camera'),
  overflow: fc.constantFrom('skip', 'oldest', 'soft'),
  seed: fc.integer(),
  timestep: spread(0.01, 0.2),
  timeScale: positive(2),
  closedForm: fc.boolean(),
})
