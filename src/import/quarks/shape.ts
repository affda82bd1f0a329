import { setStart } from '../layer/birth.js'
import type { Shape } from '../layer/draft.js'
import { pointsOn } from '../layer/mesh-points.js'
import { ABOUT_Z, placeShape } from '../layer/place-shape.js'
import { fixed, isZero, mean, meanEnds, times, varies, type Signal } from '../layer/signal.js'
import { behaviorsOf, type Emitter } from './emitter.js'
import { readGeometry } from './geometry.js'
import type { Json } from './json.js'

const MAX_NODES = 4096
const FACES = 2

interface Births {
  shape: Shape
  speed: Signal
}

/**
 * three.quarks spreads particles evenly along the radius, and the kit over the area or volume. This is the factor on
 * the radius that gives them the same mean square distance.
 */
function crowding(thickness: number, dimensions: number): number {
  const inner = 1 - thickness
  if (inner > 0.999) return 1
  const even = (dimensions * (1 - inner ** (dimensions + 2))) / ((dimensions + 2) * (1 - inner ** dimensions))
  return Math.sqrt((1 + inner + inner * inner) / 3 / even)
}

/** A point's speeds are multiplied by the cube root of a random share: a range of the same mean and variance. */
function pointSpeed(speed: Signal): Signal {
  if (varies(speed)) return times(speed, fixed(0.415, 1.085))
  const [a, b] = meanEnds(speed)
  const middle = 0.375 * (a + b)
  const reach = Math.sqrt(3 * (0.2 * (a * a + a * b + b * b) - middle * middle))
  return fixed(middle - reach, middle + reach)
}

/** The cone's directions are not of unit length. This finds the fan with the same mean flight along and across the axis. */
function cone(angle: number, thickness: number): { angle: number; thickness: number; gain: number } {
  const reaches = Array.from({ length: 32 }, (_, i) => Math.sqrt(1 - (thickness * (i + 0.5)) / 32))
  const flight = (tilt: number, shrinks: boolean): [number, number] => [
    Math.hypot(...reaches.map((r) => Math.sin(tilt * r) * (shrinks ? r : 1))) / Math.sqrt(reaches.length),
    reaches.reduce((sum, r) => sum + Math.cos(tilt * r), 0) / reaches.length,
  ]
  const wanted = flight(angle, true)
  let fan = Math.PI / 2
  for (let step = fan / 2; step > 1e-6; step /= 2)
    fan += Math.atan2(...flight(fan, false)) < Math.atan2(...wanted) ? step : -step
  return {
    angle: angle ? fan : 0,
    thickness: 1 - Math.sqrt(1 - thickness),
    gain: Math.hypot(...wanted) / Math.hypot(...flight(fan, false)),
  }
}

function orderOf(
  { draft, read }: Emitter,
  shape: Json,
): Pick<Extract<Shape, { type: 'disc' }>, 'order' | 'sweepRate' | 'arc'> {
  const order = (['random', 'sweep', 'pingPong', 'even'] as const)[shape.number('mode')]
  const speed = read.value(shape.get('speed'), 1)
  const sweeps = order === 'sweep' || order === 'pingPong'
  const arc = shape.number('arc', 2 * Math.PI)
  if (shape.number('spread') > 0) draft.approximated('shape.spread', 'Places do not snap to its steps.')
  if (sweeps && varies(speed)) draft.approximated('shape.speed', 'Its curve is played as its mean.')
  return {
    order,
    sweepRate: sweeps ? mean(speed) : undefined,
    arc: arc < 6.28 ? Math.max(0, arc) : undefined,
  }
}

function grid(shape: Json): Shape {
  const [width, height] = [shape.number('width', 1), shape.number('height', 1)]
  const [columns, rows] = ['column', 'row'].map((key) => Math.max(1, Math.ceil(shape.number(key, 10))))
  if (columns * rows > MAX_NODES) return { type: 'box', size: [Math.abs(width), 0, Math.abs(height)] }
  const nodes = Array.from({ length: columns * rows }, (_, i) => [
    width * ((i % columns) / columns - 0.5),
    0,
    height * (0.5 - Math.floor(i / columns) / rows),
  ])
  return { type: 'points', positions: nodes.flat(), directions: [0, 1, 0] }
}

function birthsOf(emitter: Emitter, shape: Json): Births {
  const { draft, speed } = emitter
  const type = shape.text('type')
  const radius = Math.abs(shape.number('radius', 10))
  const thickness = Math.max(0, Math.min(1, shape.number('thickness', 1)))
  const crowded = (size: number, dimensions: number): number => {
    if (size * thickness > 0.01)
      draft.approximated(
        'shape',
        'It is filled evenly, and made smaller to match, where three.quarks crowds its centre.',
      )
    return size * crowding(thickness, dimensions)
  }
  const round = (): object => ({
    thickness: thickness < 1 ? thickness : undefined,
    ...orderOf(emitter, shape),
  })
  switch (type) {
    case 'sphere':
    case 'hemisphere':
      return { speed, shape: { type, radius: crowded(radius, 3), ...round() } }
    case 'circle':
      return { speed, shape: { type: 'disc', direction: 'outward', radius: crowded(radius, 2), ...round() } }
    case 'donut':
      return {
        speed,
        shape: {
          type: 'torus',
          radius,
          tube: crowded(Math.abs(shape.number('donutRadius', 0.2 * radius)), 2),
          ...round(),
        },
      }
    case 'cone': {
      const { gain, ...fan } = cone(
        Math.min(Math.PI, Math.abs(shape.number('angle', Math.PI / 6))),
        thickness,
      )
      if (fan.angle > 0 && thickness > 0 && !isZero(speed))
        draft.approximated('shape', 'Speeds do not vary across the cone.')
      return {
        speed: times(speed, gain),
        shape: {
          type: 'cone',
          radius,
          ...round(),
          ...fan,
          thickness: thickness < 1 ? fan.thickness : undefined,
          fan: fan.angle > 0,
        },
      }
    }
    case 'rectangle': {
      const edges = thickness < 0.5
      const scale = Math.sqrt(((1 + (1 - thickness) * (2 - thickness)) / 3) * (edges ? 1 : 2))
      if (thickness > 0 || shape.number('mode'))
        draft.approximated('shape', 'It is filled evenly, in no order.')
      const [width, height] = ['width', 'height'].map((key) => scale * Math.abs(shape.number(key, 10)))
      return { speed, shape: { type: 'box', size: [width, 0, height], edges, direction: 'outward' } }
    }
    case 'grid':
      return { speed, shape: grid(shape) }
    case 'mesh_surface': {
      const geometry = readGeometry(emitter, shape.text('geometry') || shape.text('mesh'), 'shape')
      if (!geometry) return { speed, shape: { type: 'cone', angle: 0 } }
      draft.approximated('shape', 'Particles start at fixed places spread over the mesh.')
      return { speed, shape: pointsOn(geometry.rotateX(-Math.PI / 2), FACES).shape }
    }
  }
  if (type !== 'point') draft.dropped('shape', `The shape "${type}" is not known, so it is a point.`)
  if (!isZero(speed))
    draft.approximated('shape', 'Speeds are drawn evenly, with the mean and spread of three.quarks’.')
  return { speed: pointSpeed(speed), shape: { type: 'point' } }
}

/** `ChangeEmitDirection` tilts every direction by an angle. */
function tilted({ draft, read }: Emitter, shape: Shape, behavior: Json): Shape {
  const angle = read.value(behavior.get('angle'))
  const [from, to] = meanEnds(angle)
  if (shape.type === 'cone' && !shape.angle && from === to && !shape.radius)
    return { ...shape, angle: Math.acos(Math.cos(from)), surface: true }
  draft.approximated('ChangeEmitDirection', 'Directions are scattered by as much on average.')
  // The mean cosine of a blend with a random direction that is q times as long is 1 − q²/3, and 2/3q past q = 1.
  const cosine = Math.max(0.001, from === to ? Math.cos(from) : (Math.sin(to) - Math.sin(from)) / (to - from))
  const q = cosine > 2 / 3 ? Math.sqrt(3 * (1 - cosine)) : 2 / (3 * cosine)
  return { ...shape, randomDirection: q / (1 + q) }
}

/** The shape and the start speed, which depends on it. */
export function convertShape(emitter: Emitter): void {
  const { ps, draft, frame } = emitter
  const births = birthsOf(emitter, ps.get('shape'))
  const shape = behaviorsOf(ps, 'ChangeEmitDirection').reduce(
    (each, behavior) => tilted(emitter, each, behavior),
    births.shape,
  )
  // In world space three.quarks' scale cancels out of the speed.
  if (
    !frame.local &&
    !isZero(births.speed) &&
    frame.scale.some((part) => Math.abs(Math.abs(part) / frame.meanScale - 1) > 0.01)
  )
    draft.approximated('matrix', 'Its uneven scale stretches the velocities too.')
  setStart(draft, 'speed', times(births.speed, 1 / frame.unit), 'startSpeed')
  draft.set({ shape: placeShape(shape, { turn: frame.turn.clone().multiply(ABOUT_Z) }) })
}
