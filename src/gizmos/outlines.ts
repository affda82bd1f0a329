import { CatmullRomCurve3, Quaternion, Vector3 } from 'three'
import type { FullConfig } from '../features/config.js'

type Shape = FullConfig['shape']
type Point = readonly number[]
/** Pairs of points, each the ends of a line. */
export type Lines = Vector3[]

const UP = new Vector3(0, 1, 0)
const at = (point: Point): Vector3 => new Vector3().fromArray(point)
const joined = (points: Vector3[]): Lines =>
  points.slice(1).flatMap((point, i) => [points[i].clone(), point.clone()])

/** Turns lines drawn about +y toward `axis`, and moves them to `position`. */
function placed(lines: Lines, position: Point = [0, 0, 0], axis: Point = [0, 1, 0]): Lines {
  const turn = new Quaternion().setFromUnitVectors(UP, at(axis).normalize())
  return lines.map((point) => point.clone().applyQuaternion(turn).add(at(position)))
}

const arc = (point: (angle: number) => Point, turns = 1): Lines =>
  joined(Array.from({ length: 49 }, (_, i) => at(point((i / 24) * Math.PI * turns))))

/** From +x, anticlockwise seen from +y. */
const ring = (radius: number, y = 0, angle = 2 * Math.PI): Lines =>
  arc((a) => [radius * Math.cos(a), y, -radius * Math.sin(a)], angle / (2 * Math.PI))

const ball = (radius: number, turns = 1, angle?: number): Lines => [
  ...ring(radius, 0, angle),
  ...arc((a) => [radius * Math.cos(a), radius * Math.sin(a), 0], turns),
  ...arc((a) => [0, radius * Math.sin(a), radius * Math.cos(a)], turns),
]

const cross = (size = 0.08): Lines =>
  [0, 1, 2].flatMap((axis) => [-size, size].map((end) => at([0, 0, 0].with(axis, end))))

function box(size: Point): Lines {
  const corner = (bits: number): Vector3 =>
    at(size.map((width, axis) => ((bits >> axis) & 1 ? width : -width) / 2))
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) =>
    [1, 2, 4].flatMap((edge) => (bits & edge ? [] : [corner(bits), corner(bits | edge)])),
  )
}

/** Its length grows with the logarithm of the vector's, so that a breeze and gravity both fit the view. */
function arrow(vector: Point, position?: Point): Lines {
  const length = Math.log10(1 + 4 * Math.hypot(...vector))
  if (length === 0) return []
  const barbs = [
    [0.06, 0],
    [-0.06, 0],
    [0, 0.06],
    [0, -0.06],
  ].flatMap(([x, z]) => [at([0, length, 0]), at([x, length - 0.14, z])])
  return placed([at([0, 0, 0]), at([0, length, 0]), ...barbs], position, vector)
}

function cone({ angle, radius, length, arc: used }: Extract<Shape, { type: 'cone' }>): Lines {
  const [mouth, height] = [radius + (length || 1) * Math.sin(angle), (length || 1) * Math.cos(angle)]
  const sides = [0, 1, 2, 3, 4].flatMap((quarter) => {
    const [x, z] = [Math.cos((quarter * used) / 4), -Math.sin((quarter * used) / 4)]
    return [at([radius * x, 0, radius * z]), at([mouth * x, height, mouth * z])]
  })
  return [...ring(radius, 0, used), ...ring(mouth, height, used), ...sides]
}

function path({ points, closed }: Extract<Shape, { type: 'curve' }>): Lines {
  if ('getPoints' in points) return joined(points.getPoints(64).map((point) => at([...point.toArray(), 0])))
  const places = Array.from({ length: points.length / 3 }, (_, i) => new Vector3().fromArray(points, 3 * i))
  return joined(new CatmullRomCurve3(places, closed).getPoints(Math.min(1024, 16 * places.length)))
}

const grid = (): Lines =>
  [-1.5, -0.75, 0, 0.75, 1.5].flatMap((along) =>
    [
      [along, 0, -1.5],
      [along, 0, 1.5],
      [-1.5, 0, along],
      [1.5, 0, along],
    ].map(at),
  )

export function shapeLines(shape: Shape): Lines {
  switch (shape.type) {
    case 'line':
      return Array.isArray(shape.from) && Array.isArray(shape.to) ? [at(shape.from), at(shape.to)] : []
    case 'curve':
      return path(shape)
    case 'box':
      return box(shape.size)
    case 'sphere':
      return ball(shape.radius, 1, shape.arc)
    case 'hemisphere':
      return ball(shape.radius, 0.5, shape.arc)
    case 'cone':
      return cone(shape)
    case 'disc':
      return [1, 1 - (shape.thickness ?? 1)].flatMap((share) => ring(share * shape.radius, 0, shape.arc))
    case 'torus':
      return [-1, 1].flatMap((side) => [
        ...ring(shape.radius + side * shape.tube, 0, shape.arc),
        ...ring(shape.radius, side * shape.tube, shape.arc),
      ])
    default:
      return cross()
  }
}

/** A force with no place stands beside the emitter. Drag and jitter have no direction either, so they draw nothing. */
export function forceLines(force: FullConfig['forces'][number]): Lines {
  const beside = [-1, 1.6, 0]
  switch (force.type) {
    case 'gravity':
      return arrow(force.acceleration, beside)
    case 'constant':
      return arrow(force.force, beside)
    case 'wind':
      return arrow(force.velocity, beside)
    case 'attractor':
      return placed([...cross(0.2), ...ball(force.radius < Infinity ? force.radius : 0.1)], force.position)
    case 'spring':
      return force.position ? placed([...cross(0.2), ...ball(force.restLength)], force.position) : []
    case 'vortex': {
      const spin = arrow([0, 0, -Math.sign(force.strength) / 4], [0.5, 0, 0])
      return placed([...arrow([0, 3, 0]), ...ring(0.5), ...spin], force.position, force.axis)
    }
    case 'turbulence':
      return placed(
        arc((a) => [(force.scale * (a / Math.PI - 1)) / 2, 0.1 * Math.sin(2 * a), 0]),
        beside,
      )
    default:
      return []
  }
}

export function colliderLines(collider: FullConfig['colliders'][number]): Lines {
  switch (collider.type) {
    case 'plane':
      return placed([...grid(), ...arrow([0, 0.5, 0])], collider.position, collider.normal)
    case 'sphere':
      return placed(ball(collider.radius), collider.position)
    case 'box':
      return placed(box(collider.size), collider.position)
    case 'heightfield': {
      const { heights, size, resolution } = collider
      const [columns, rows] = resolution ?? [Math.sqrt(heights.length), Math.sqrt(heights.length)]
      const point = (i: number): Vector3 =>
        at([
          size[0] * ((i % columns) / (columns - 1) - 0.5),
          heights[i],
          size[1] * (Math.floor(i / columns) / (rows - 1) - 0.5),
        ])
      const edges = Array.from(heights).flatMap((_, i) => [
        ...(i % columns > 0 ? [point(i - 1), point(i)] : []),
        ...(i >= columns ? [point(i - columns), point(i)] : []),
      ])
      return placed(edges, collider.position)
    }
    default:
      return []
  }
}
