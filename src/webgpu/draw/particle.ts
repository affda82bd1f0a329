import { float, If, instanceIndex, uint, vec3, vec4 } from 'three/tsl'
import { LOOK } from '../../math/random.js'
import { locate, texelsPerSlot } from '../../render/particles/draw-data.js'
import { dragIntegral } from '../../simulation/motion/drag-integral/tsl.js'
import { asFloat, fromHalf } from '../../tsl/bits.js'
import { random } from '../../tsl/random.js'
import { half, slotAt } from '../../tsl/slots.js'
import { ENDLESS, type Float, type Uint, type Vec3, type Vec4 } from '../../tsl/types.js'
import { sharedKey, type ShaderInputs } from './shader-inputs.js'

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
  /** What it drew from the `data` ranges. */
  data: Vec4
}

/** What a closed form works a particle's motion out from. `dt` is the time since then. */
export interface Launch {
  position: Vec3
  velocity: Vec3
  acceleration: Vec3
  decay: Float
  dt: Float
}

export interface Particle extends ParticleNodes {
  /** Its position before any displacement, and under a closed form its launch. */
  pooled: Vec3
  launch?: Launch
  slot: Uint
  key: Uint
  /** The angle at birth, the spin, and the seconds of it that the particle has turned by. */
  startAngle: Float
  spin: Float
  turned: Float
  /** The features' `values`, by name. */
  values: Record<string, Float>
}

/** The particle that one of a primitive's own instances is drawn as, and any seconds to add to its age. */
export interface Instance {
  slot: Uint
  position: Vec3
  velocity: Vec3
  older?: Float
}

const TURN = 2 * Math.PI
const INFINITY_BITS = 0x7f800000
const high = (word: Uint): Uint => word.shiftRight(uint(16))

/** The slot, the position and the velocity: from the stream, from the slot's motion, or from that by the closed form. */
function readMotion(inputs: ShaderInputs, now: Float): [Uint, Vec3, Vec3, Launch?] {
  const { state, flags } = inputs
  const motion = inputs.reader('vec4', ({ view }) => view.data.motion)
  if (flags.PACKED) {
    const place = motion(flags.VELOCITY ? half(instanceIndex, 0) : instanceIndex).toConst()
    return [uint(place.w).toConst(), place.xyz, flags.VELOCITY ? motion(half(instanceIndex, 1)).xyz : vec3(0)]
  }
  const slot = slotAt(
    state.on(({ view }) => view.data),
    instanceIndex,
  )
  const [place, pace] = [motion(half(slot, 0)).toConst(), motion(half(slot, 1)).toConst()]
  if (!flags.CLOSED_FORM) return [slot, place.xyz, pace.xyz]
  const law = state.on(({ view }) => view.field.settings.physics.linear)
  const acceleration = law
    .vec3((it) => it.acceleration)
    .add(law.vec3((it) => it.force).div(place.w))
    .toConst()
  const decay = law.float((it) => it.drag).div(place.w)
  const dt = now.sub(pace.w).toConst()
  const { keep, reach, push } = dragIntegral(dt, decay)
  const position = place.xyz.add(pace.xyz.mul(reach)).add(acceleration.mul(push))
  const launch = { position: place.xyz, velocity: pace.xyz, acceleration, decay, dt }
  return [slot, position, pace.xyz.mul(keep).add(acceleration.mul(reach)), launch]
}

function readValues(inputs: ShaderInputs, slot: Uint): Particle['values'] {
  const { values, stored } = inputs.variant
  const extra = stored.length > 0 ? inputs.reader('vec4', ({ view }) => view.data.extra!) : undefined
  const first = slot.mul(uint(texelsPerSlot(stored)))
  return Object.fromEntries(
    values.map((value) => {
      const at = locate(value, stored)
      return [value.name, at ? extra!(first.add(uint(at[0])))[at[1]] : float(value.initial ?? 0)]
    }),
  )
}

/** This instance's present state, from the `RECORD` and `MOTION` of `simulation/pool/attributes.ts`. */
export function readParticle(inputs: ShaderInputs, own?: Instance): Particle {
  const now = inputs.state.float(({ view }) => view.field.backend.now)
  const [slot, position, velocity, launch] = own
    ? ([own.slot, own.position, own.velocity, undefined] as const)
    : readMotion(inputs, now)
  const pooled = position.toConst()
  const record = inputs.reader('uvec4', ({ view }) => view.data.record)
  const [head, rest] = [record(half(slot, 0)).toConst(), record(half(slot, 1)).toConst()]
  if (inputs.flags.KEYED) sharedKey.assign(rest.z)
  const born = asFloat(head.x).toConst()
  const lifetime = float(ENDLESS).toVar()
  If(head.y.notEqual(uint(INFINITY_BITS)), () => void lifetime.assign(asFloat(head.y)))
  const age = (own?.older ? now.sub(born).add(own.older) : now.sub(born)).toConst()
  // The spin is split at the epoch, so that an old particle's angle moves in steps as fine as a young one's.
  const spin = fromHalf(high(head.w)).toConst()
  const start = float(head.w.bitAnd(uint(0xffff))).mul(TURN / 0x10000)
  return {
    slot,
    key: rest.z,
    startAngle: start,
    spin,
    turned: age.toVar(),
    values: readValues(inputs, slot),
    pooled,
    launch,
    position: pooled.toVar(),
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
    data: vec4(0).toVar(),
    random: random(rest.z, LOOK + 3),
  }
}
