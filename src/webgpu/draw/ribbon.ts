import { cross, float, If, mix, positionGeometry, select, uint, vec2, vec3 } from 'three/tsl'
import type { Float, Vec3 } from '../../tsl/types.js'
import { reader } from './mirror.js'
import type { Particle } from './particle.js'
import {
  isOrthographic,
  moved,
  pixelAt,
  turned,
  unit,
  widen,
  type Placed,
  type Setting,
} from './placement.js'

/** Places a vertex of a trail. Its y counts the rows from the particle back; see `TrailHistory` for the samples. */
export function placeRibbon(particle: Particle, { uniforms, features, toView, scale, curves }: Setting): Placed {
  const { position, velocity, age } = particle
  const history = reader(
    uniforms.on(({ supply }) => supply.history),
    'vec4',
    features.storage,
  )
  const trail = uniforms.on(({ field }) => field.trail!)
  const interval = trail.float((it) => it.interval)
  const planes = trail.uint(({ column }) => column.planes)
  const newestPlane = trail.uint(({ newest, column }) => newest % column.planes)
  const samples = trail.float(({ newest, first, column }) => Math.min(column.planes, newest - first + 1))
  const slots = uniforms.uint(({ field }) => field.pool.slots)
  const newestAge = uniforms.float(({ field: { pool, trail } }) =>
    Math.max(0, pool.epoch + pool.now - trail!.newest * trail!.interval),
  )
  const sample = (back: Float): Vec3 =>
    history(newestPlane.add(planes).sub(uint(back)).mod(planes).mul(slots).add(particle.slot)).xyz
  const held = samples.min(age.sub(newestAge).sub(1e-4).div(interval).ceil()).toConst()

  // Before its oldest sample the path is carried straight on, so that a young trail ends where the particle was born.
  const past = (ago: Float): Vec3 => {
    const back = ago.sub(newestAge).div(interval).toConst()
    const place = position.sub(velocity.mul(ago)).toVar()
    If(held.greaterThanEqual(1).and(ago.greaterThan(0)), () => {
      const newer = back.floor().min(held.sub(2)).max(0).toConst()
      const near = sample(newer).toConst()
      If(back.lessThan(0), () => void place.assign(mix(position, near, ago.div(newestAge))))
        .ElseIf(held.lessThan(2), () => void place.assign(near.sub(velocity.mul(back.mul(interval)))))
        .Else(() => void place.assign(mix(near, sample(newer.add(1)), back.sub(newer))))
    })
    return place
  }

  const row = positionGeometry.y
  const reach = trail
    .float((it) => it.length)
    .min(age)
    .min(newestAge.add(samples.mul(interval)))
    .max(1e-6)
    .toConst()
  const ago = select(row.lessThan(1), float(0), reach.min(newestAge.add(row.sub(1).mul(interval)))).toConst()
  const centre = moved(toView, past(ago)).toConst()
  const along = turned(toView, past(ago.sub(interval.mul(0.5))).sub(past(ago.add(interval.mul(0.5)))))
  const normal = select(isOrthographic(), vec3(0, 0, 1), centre.negate()).toConst()
  const side = unit(cross(along, normal), vec3(0))
  const share = ago.div(reach).toConst()
  particle.color.mulAssign(curves!(2, share))
  const width = scale.mul(particle.size).mul(uniforms.float(({ field }) => field.config.trail!.width))
  const [drawn, margin] = widen(width.mul(curves!(3, share).x).toConst(), pixelAt(centre), particle, features)
  const across = positionGeometry.x.mul(margin).toConst()
  return {
    place: centre.add(side.mul(across.mul(drawn))),
    normal,
    uv: vec2(across.add(0.5), share.oneMinus()),
  }
}
