import { float, If, instanceIndex, uint, vec2, vec3, vec4 } from 'three/tsl'
import { DataTexture, HalfFloatType, LinearFilter } from 'three/webgpu'
import { LOOK } from '../../math/random.js'
import { CURVE_ROWS, CURVE_SAMPLES } from '../../render/look/curve-texture.js'
import { asFloat, fromHalf } from '../../tsl/bits.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import { dragIntegral } from '../../simulation/motion/drag-integral/tsl.js'
import { random } from '../../tsl/random.js'
import { half, slotAt } from '../../tsl/slots.js'
import { ENDLESS, type Float, type Uint, type Vec3, type Vec4 } from '../../tsl/types.js'
import type { Drawing } from './drawing.js'
import type { Features } from './features.js'
import { reader } from './mirror.js'

/** One particle in the vertex stage. The first five may be assigned to. */
export interface ParticleNodes {
  /** In the config's `space`. */
  position: Vec3
  /** Units a second. On the CPU's stepped path it is 0 unless `facing`, `stretch` or `trail` needs it. */
  velocity: Vec3
  /** Linear colour and opacity, curves included. */
  color: Vec4
  /** Units, `sizeOverLife` included. */
  size: Float
  /** Radians, from 0 to 2π, spin included. */
  angle: Float
  /** Seconds. */
  age: Float
  /** Seconds. An endless lifetime is 1e18 here, where the GLSL of `shader` has 1e30. */
  lifetime: Float
  /** Age over lifetime, from 0 to 1. */
  life: Float
  /** From 0 to 1, fixed for life. */
  random: Float
}

export interface Particle extends ParticleNodes {
  slot: Uint
  key: Uint
}

/** Samples a row of the curve texture. */
export type Curves = (row: number, t: Float) => Vec4

const TURN = 2 * Math.PI
const INFINITY_BITS = 0x7f800000
const high = (word: Uint): Uint => word.shiftRight(uint(16))

function readMotion(uniforms: Uniforms<Drawing>, features: Features, now: Float): [Uint, Vec3, Vec3] {
  const motion = reader(
    uniforms.on(({ supply }) => supply.motion),
    'vec4',
    features.storage,
  )
  if (features.motion === 'stream') {
    const place = motion(features.velocity ? half(instanceIndex, 0) : instanceIndex).toConst()
    return [
      uint(place.w).toConst(),
      place.xyz,
      features.velocity ? motion(half(instanceIndex, 1)).xyz : vec3(0),
    ]
  }
  const slot = slotAt(
    uniforms.on(({ supply }) => supply.order),
    instanceIndex,
  )
  const [place, pace] = [motion(half(slot, 0)).toConst(), motion(half(slot, 1)).toConst()]
  if (features.motion === 'column') return [slot, place.xyz, pace.xyz]
  const law = uniforms.on(({ field }) => field.laws.linear)
  const acceleration = law
    .vec3((it) => it.acceleration)
    .add(law.vec3((it) => it.force).div(place.w))
    .toConst()
  const { keep, reach, push } = dragIntegral(
    now.sub(pace.w).toConst(),
    law.float((it) => it.drag).div(place.w),
  )
  const position = place.xyz.add(pace.xyz.mul(reach)).add(acceleration.mul(push))
  return [slot, position, pace.xyz.mul(keep).add(acceleration.mul(reach))]
}

/** This instance's present state, from the columns that `simulation/pool/layout.ts` describes. */
export function readParticle(uniforms: Uniforms<Drawing>, features: Features): Particle {
  const now = uniforms.float(({ field }) => field.pool.now)
  const [slot, position, velocity] = readMotion(uniforms, features, now)
  const records = reader(
    uniforms.on(({ supply }) => supply.records),
    'uvec4',
    features.storage,
  )
  const [head, rest] = [records(half(slot, 0)).toConst(), records(half(slot, 1)).toConst()]
  const born = asFloat(head.x).toConst()
  const lifetime = float(ENDLESS).toVar()
  If(head.y.notEqual(uint(INFINITY_BITS)), () => void lifetime.assign(asFloat(head.y)))
  const age = now.sub(born).toConst()
  // The spin is split at the epoch, so that an old particle's angle moves in steps as fine as a young one's.
  const spin = fromHalf(high(head.w)).toConst()
  const start = float(head.w.bitAnd(uint(0xffff))).mul(TURN / 0x10000)
  return {
    slot,
    key: rest.z,
    position: position.toVar(),
    velocity: velocity.toVar(),
    color: vec4(
      fromHalf(rest.x),
      fromHalf(high(rest.x)),
      fromHalf(rest.y),
      float(high(rest.y)).div(0xffff),
    ).toVar(),
    size: asFloat(head.z).toVar(),
    angle: start.add(spin.mul(born).negate().mod(TURN)).add(spin.mul(now)).mod(TURN).toVar(),
    age,
    lifetime,
    life: age.div(lifetime.max(1e-9)).clamp().toConst(),
    random: random(rest.z, LOOK + 3),
  }
}

export function readCurves(uniforms: Uniforms<Drawing>): Curves {
  const like = new DataTexture(new Uint16Array(4), 1, 1, undefined, HalfFloatType)
  like.minFilter = like.magFilter = LinearFilter
  like.needsUpdate = true
  const curves = uniforms.texture(like, ({ look }) => look.curves!)
  return (row, t) => {
    const at = vec2(
      t
        .mul(CURVE_SAMPLES - 1)
        .add(0.5)
        .div(CURVE_SAMPLES),
      (row + 0.5) / CURVE_ROWS,
    )
    return curves.sample(at).level(float(0))
  }
}

/** A life with no end takes no curve. */
export function applyCurves({ color, size, life, lifetime }: Particle, curves: Curves): void {
  If(lifetime.lessThan(ENDLESS / 2), () => {
    color.mulAssign(curves(0, life))
    size.mulAssign(curves(1, life).x)
  })
}
