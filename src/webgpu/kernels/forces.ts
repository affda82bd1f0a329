// The forces of src/forces that are sampled. The linear ones reach the kernel already summed, as a LinearLaw.
import { Break, cross, dot, float, If, ivec3, Loop, mix, sqrt, storage, uint, vec3 } from 'three/tsl'
import { StorageBufferAttribute } from 'three/webgpu'
import { JITTER_GAIN, JITTER_RATE } from '../../features/forces/jitter/index.js'
import type { ResolvedForce } from '../../forces/table.js'
import { TURBULENCE_DRIFT } from '../../features/forces/turbulence/index.js'
import { VORTEX_CORE } from '../../features/forces/vortex/index.js'
import { CURL_SAMPLES_PER_SWIRL, CURL_SIZE, curlVolume } from '../../features/forces/turbulence/curl-volume.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import { keyOf, random } from '../../tsl/random.js'
import type { Float, Int, Uint, Vec3 } from '../../tsl/types.js'

/** One particle, as a `ForceSpan` has it. A force adds to `acceleration`. */
export interface Sample<Force = never> {
  position: Vec3
  mass: Float
  age: Float
  dt: Float
  key: Uint
  home?: Vec3
  acceleration: Vec3
  /** A dial on the force and the field's time at the middle of the step, which a 32-bit float could not hold. */
  timed(read: (force: Force, time: number) => number): Float
}

type Law<Type, Force = Extract<ResolvedForce, { type: Type }>> = (
  uniforms: Uniforms<Force>,
  sample: Sample<Force>,
  homeward: boolean,
) => void

let volume: StorageBufferAttribute | undefined

const attractor: Law<'attractor'> = (uniforms, { position, acceleration }) => {
  const toward = uniforms
    .vec3((force) => force.position)
    .sub(position)
    .toConst()
  const squared = dot(toward, toward).toConst()
  const softened = squared.add(uniforms.float(({ softening }) => Math.max(softening ** 2, 1e-8))).toConst()
  If(squared.lessThanEqual(uniforms.float(({ radius }) => radius ** 2)), () => {
    acceleration.addAssign(
      toward.mul(uniforms.float((force) => force.strength).div(softened.mul(sqrt(softened)))),
    )
  })
}

const spring: Law<'spring'> = (uniforms, { position, home, mass, acceleration }, homeward) => {
  const toward = (homeward ? home! : uniforms.vec3((force) => force.position!)).sub(position).toConst()
  const slack = uniforms.float((force) => force.restLength).div(toward.length().max(1e-9))
  acceleration.addAssign(
    toward.mul(
      uniforms
        .float((force) => force.stiffness)
        .mul(slack.oneMinus())
        .div(mass),
    ),
  )
}

const vortex: Law<'vortex'> = (uniforms, { position, acceleration }) => {
  const axis = uniforms
    .vec3((force) => force.axis)
    .normalize()
    .toConst()
  const offset = position.sub(uniforms.vec3((force) => force.position)).toConst()
  const out = offset.sub(axis.mul(dot(offset, axis))).toConst()
  const swirl = cross(axis, out).mul(uniforms.float((force) => force.strength))
  acceleration.addAssign(
    swirl.sub(out.mul(uniforms.float((force) => force.pull))).div(out.length().max(VORTEX_CORE)),
  )
}

const turbulence: Law<'turbulence'> = (uniforms, { position, acceleration, timed }) => {
  const samples = storage((volume ??= new StorageBufferAttribute(curlVolume(), 4)), 'vec4').toReadOnly()
  const [x, y, z] = TURBULENCE_DRIFT.map((drift) =>
    timed(({ speed }, time) => (drift * speed * time) % CURL_SIZE),
  )
  const point = position
    .mul(uniforms.float(({ scale }) => CURL_SAMPLES_PER_SWIRL / scale))
    .add(vec3(x, y, z))
    .toConst()
  const cell = ivec3(point.floor()).toConst()
  const within = point.fract().toConst()
  const ends = (index: Int, stride: number): Int[] =>
    [index, index.add(1)].map((end) =>
      end
        .bitAnd(CURL_SIZE - 1)
        .mul(stride)
        .toConst(),
    )
  const [xs, ys, zs] = [ends(cell.x, 1), ends(cell.y, CURL_SIZE), ends(cell.z, CURL_SIZE ** 2)]
  const between = (pair: Int[], share: Float, at: (end: Int) => Vec3): Vec3 =>
    mix(at(pair[0]), at(pair[1]), share)
  const curl = between(zs, within.z, (layer) =>
    between(ys, within.y, (row) =>
      between(xs, within.x, (column) => samples.element(layer.add(row).add(column)).xyz),
    ),
  )
  acceleration.addAssign(curl.mul(uniforms.float((force) => force.strength)))
}

const jitter: Law<'jitter'> = (uniforms, { age, dt, key, acceleration }) => {
  const from = age.sub(dt.mul(0.5)).mul(JITTER_RATE).toConst()
  const to = from.add(dt.mul(JITTER_RATE)).toConst()
  const gain = uniforms
    .float(({ strength }) => strength * JITTER_GAIN)
    .div(to.sub(from).max(1e-9))
    .toConst()
  Loop(8, ({ i }) => {
    const kick = from.floor().add(float(i)).toConst()
    If(kick.greaterThanEqual(to), () => void Break())
    const bits = keyOf(key, uint(kick.toInt())).toConst()
    const push = vec3(random(bits, 0), random(bits, 1), random(bits, 2)).sub(0.5)
    acceleration.addAssign(push.mul(gain.mul(to.min(kick.add(1)).sub(from.max(kick)))))
  })
}

/** `null` for a force that is linear. One that is missing here sends the field to the CPU. */
const laws = {
  gravity: null,
  constant: null,
  drag: null,
  wind: null,
  attractor,
  spring,
  vortex,
  turbulence,
  jitter,
}

export const runsOnGpu = ({ type }: ResolvedForce): boolean => type in laws

/** All about a force that changes the shader. */
export const forceStructure = (force: ResolvedForce): string =>
  laws[force.type as keyof typeof laws]
    ? force.type + (force.type === 'spring' && !force.position ? ' home' : '')
    : ''

export function applyForce(force: ResolvedForce, uniforms: Uniforms<ResolvedForce>, sample: Sample): void {
  laws[force.type as keyof typeof laws]?.(
    uniforms as never,
    sample as never,
    force.type === 'spring' && !force.position,
  )
}
