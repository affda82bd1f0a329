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

const keys = (min: number, max: number) => fc.array(spread(min, max), { minLength: 1, maxLength: 4 })
const curve = (min: number, max: number) =>
  fc.oneof(keys(min, max), fc.record({ between: fc.tuple(keys(min, max), keys(min, max)) }))

/** What moves a particle by its age, and so may keep the closed form. */
export const carriers = {
  velocityOverLife: fc.tuple(curve(-5, 5), curve(-5, 5), curve(-5, 5)),
  speedOverLife: curve(0, 2),
  orbit: some({
    axis: direction,
    speed: rangeOf(-9, 9),
    radial: rangeOf(-2, 2),
    position: vector(1),
    overLife: curve(0, 2),
    rigid: fc.boolean(),
  }),
  noise: some({
    strength: positive(2),
    scale: spread(0.5, 4),
    speed: spread(-3, 3),
    octaves: fc.integer({ min: 1, max: 3 }),
    overLife: curve(0, 2),
    independent: fc.boolean(),
  }),
}
export const forceCurve = curve(0, 2)

const steadyForce = fc.oneof(
  ...linear,
  kind('drag', { quadratic: positive(1e3) }),
  kind('speedLimit', { speed: positive(5), coefficient: fc.oneof(positive(20), positive(1e6)) }),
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

const force = fc
  .tuple(steadyForce, some({ overLife: forceCurve }))
  .map(([own, more]) => ({ ...own, ...more }))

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

const timeless = some({
  rate: fc.oneof(positive(200), rangeOf(0, 200), fc.constant(1e13)),
  rateOverDistance: positive(50),
  count: fc.nat(80),
  bursts: fc.array(
    fc.record({
      time: positive(1),
      count: fc.oneof(fc.nat(50), fc.constant([3, 9])),
      probability: positive(1),
      cycles: fc.nat(4),
      interval: positive(0.5),
    }),
    { maxLength: 2 },
  ),
  loop: fc.boolean(),
  delay: fc.oneof(positive(0.2), rangeOf(0, 0.2)),
  prewarm: positive(0.5),
  shape,
  morph: fc.record({ to: shape, progress: positive(1), stagger: positive(1) }),
  speed: rangeOf(-400, 400),
  inheritVelocity: spread(-2, 2),
  lifetime: fc.oneof(rangeOf(0, 2), fc.constant(Infinity)),
  mass: rangeOf(0.01, 10),
  forces: fc.array(force, { maxLength: 3 }),
  colliders: fc.array(collider, { maxLength: 3 }),
  collisionRadius: positive(2),
  ...carriers,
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

const timeline = fc.record(
  {
    duration: positive(2),
    overDuration: some({ rate: keys(0, 2), speed: curve(0, 2), size: curve(0, 2), lifetime: curve(0, 2) }),
  },
  { requiredKeys: ['duration'] },
)

/** Any valid config of emission and motion, with no `capacity`. */
export const anyConfig = fc
  .tuple(timeless, fc.option(timeline, { freq: 3 }))
  .map(([own, more]) => ({ ...own, ...more }))
