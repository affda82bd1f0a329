// The twin of index.ts, which explains each term.
import { bool, Break, dot, float, If, Loop, select, sqrt, vec3 } from 'three/tsl'
import type { Path } from '../../../tsl/collider.js'
import type { Bool, Float, Vec3 } from '../../../tsl/types.js'
import type { Uniforms } from '../../../tsl/uniforms.js'
import type { Collider } from '../collider.js'
import { dragIntegral } from '../drag-integral/tsl.js'
import { MAX_CONTACTS, SINKING, SKIN, SKIN_GROWTH, SLIDING } from './constants.js'

const RESPONSES = ['bounce', 'reverse', 'stop', 'kill']

/** One particle on its way through a step. `travel` leaves the outcome in `position`, `velocity` and `left`. */
export interface MovingParticle {
  position: Vec3
  velocity: Vec3
  /** The move and the final velocity, if nothing is in the way. */
  move: Vec3
  end: Vec3
  /** The time still to run. */
  left: Float
  /** These four are only read. */
  dt: Float
  acceleration: Vec3
  decay: Float
  limit?: Float
  /** While it is steered. `carried` is a part of its velocity and of `end`, and is assigned to. */
  steering?: { carried: Vec3; radius: Float; shrink: Float }
  /** Takes the particle along `move`, once nothing is in the way. */
  fly(): void
}

/** One collider of a kernel: the uniforms on it, and its twin's sweep. */
export interface ColliderSweep {
  collider: Uniforms<Collider>
  sweep(path: Path): void
}

interface Contact {
  fraction: Float
  normal: Vec3
  depth: Float
  /** The response's place in `RESPONSES`, the friction and the restitution. */
  surface: Vec3
}

function cap(vector: Vec3, carried: Vec3, longest: Float): void {
  const own = vector.sub(carried).toConst()
  const length = own.length().toConst()
  If(length.greaterThan(longest), () => void vector.assign(own.mul(longest.div(length)).add(carried)))
}

/** Moves to the surface, responds, and lays out the path for the rest of the step. */
function respond(
  particle: MovingParticle,
  { fraction, normal, depth, surface }: Contact,
  killed: Bool,
): void {
  const { position, velocity, move, end, left, acceleration, steering } = particle
  const responds = (response: string): Bool => surface.x.equal(RESPONSES.indexOf(response))
  const [friction, restitution] = [surface.y, surface.z]
  const skin = dot(position.abs(), normal.abs()).mul(SKIN_GROWTH).add(SKIN).toConst()
  const along = dot(move, normal).toConst()
  const gap = fraction.mul(along).negate().max(0).toConst()
  const pressing = dot(acceleration, normal).negate().toConst()

  const rising = dot(velocity, normal).toConst()
  const bend = rising.sub(dot(end, normal)).div(left).toConst()
  const impact = sqrt(rising.mul(rising).add(bend.mul(gap).mul(2)).max(0)).toConst()
  const pushing = steering ? dot(steering.carried, normal).negate().max(0).toConst() : float(0)
  const sliding = select(gap.greaterThan(skin.mul(0.5)).or(depth.greaterThan(0)), pushing, 0).toConst()
  const own = rising.add(sliding).toConst()
  const slow = own.mul(own).lessThan(
    pressing
      .max(0)
      .mul(skin)
      .mul(6)
      .add(sliding.mul(sliding).mul(SLIDING ** 2)),
  )
  const close = gap.lessThan(skin.mul(3))
  const resting = responds('kill').not().and(slow).and(close).toConst()
  const turning = select(bend.greaterThan(0), rising.add(impact).div(bend), fraction.mul(left))
  const when = select(rising.lessThan(0), gap.mul(2).div(impact.sub(rising)), turning)
  const touching = resting.or(depth.greaterThan(0)).toConst()
  const share = select(touching, 0, when.div(left).min(1)).toConst()
  const lift = depth.add(select(resting, select(gap.lessThan(skin.mul(0.5)), skin.sub(gap), 0), skin))
  position.addAssign(move.mul(select(resting, 0, fraction)).add(normal.mul(lift)))
  velocity.addAssign(end.sub(velocity).mul(share))
  left.mulAssign(share.oneMinus())

  const approach = dot(velocity, normal).negate().toConst()
  const strikes = approach.greaterThan(0).toConst()
  const stops = responds('stop').and(strikes.or(resting)).or(responds('reverse').and(resting))
  If(responds('kill'), () => void killed.assign(true))
    .ElseIf(stops, () => {
      velocity.assign(vec3(0))
      steering?.carried.assign(vec3(0))
      left.assign(0)
    })
    .Else(() => {
      const rebound = select(strikes, restitution.mul(approach), approach.negate()).toConst()
      const brief = rebound.mul(2).lessThan(pressing.mul(particle.dt))
      const gentle =
        steering &&
        approach.lessThanEqual(steering.shrink.mul(SINKING)).or(rebound.lessThan(pushing.mul(SLIDING)))
      const settles = resting.or(strikes.and(gentle ? brief.or(gentle) : brief)).toConst()
      steering?.carried.addAssign(normal.mul(select(settles, pushing, 0)))
      const tangent = velocity.add(normal.mul(approach)).toConst()
      const away = select(settles, 0, rebound).toConst()
      const grip = select(resting.or(strikes.not()), 0, friction.mul(approach.add(away)))
      const slipping = grip.div(tangent.length().max(1e-18)).oneMinus().max(0)
      const slip = select(responds('reverse').and(strikes), restitution.negate(), slipping).toConst()
      velocity.assign(tangent.mul(slip).add(normal.mul(away)))

      const held = select(settles, pressing.max(0), 0).toConst()
      const pushed = acceleration.add(normal.mul(held)).toConst()
      const { keep, reach, push } = dragIntegral(left, particle.decay)
      const free = velocity.mul(keep).add(pushed.mul(reach)).toConst()
      const lost = friction.mul(held).mul(reach).div(free.length().max(1e-18)).clamp().toConst()
      const shortfall = lost.mul(push).div(reach.max(1e-18))
      const owed = select(touching, 0, share.sub(fraction).mul(slip))
      end.assign(free.mul(lost.oneMinus()))
      const flown = velocity.mul(reach).add(pushed.mul(push)).sub(free.mul(shortfall))
      move.assign(flown.add(move.sub(normal.mul(along)).mul(owed)))
    })
}

/** Runs a step against the speed limit and the colliders. Returns whether a collider killed the particle. */
export function travel(particle: MovingParticle, colliders: readonly ColliderSweep[]): Bool {
  const { position, move, left, limit, steering } = particle
  const carried = steering?.carried ?? vec3(0)
  const killed = bool(false).toVar()
  Loop(MAX_CONTACTS, () => {
    if (limit) {
      cap(particle.end, carried, limit)
      cap(move, carried.mul(left), limit.mul(left))
    }
    const [fraction, depth] = [float(2).toVar(), float(0).toVar()]
    const [normal, surface] = [vec3(0).toVar(), vec3(0).toVar()]
    for (const { collider, sweep } of colliders) {
      const response = collider.float(({ config }) => RESPONSES.indexOf(config.response))
      const friction = collider.float(({ config }) => config.friction)
      const restitution = collider.float((each) => each.restitution)
      const hit = (at: Float, facing: Vec3, inside: Float): void => {
        If(at.lessThan(fraction), () => {
          normal.assign(facing)
          depth.assign(inside)
          fraction.assign(at)
          surface.assign(vec3(response, friction, restitution))
        })
      }
      sweep({ start: position, move, radius: steering?.radius ?? float(0), fraction, hit })
    }
    If(fraction.greaterThan(1.5), () => {
      particle.fly()
      particle.velocity.assign(particle.end)
      Break()
    })
    if (colliders.length > 0) respond(particle, { fraction, normal, depth, surface }, killed)
    If(killed.or(left.lessThanEqual(0)), () => void Break())
  })
  return killed
}
