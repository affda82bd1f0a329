// The kernels that run now and then, not at every step.
import { atomicAdd, float, If, uint, uvec4, vec3, vec4 } from 'three/tsl'
import type { Matrix4 } from 'three/webgpu'
import { DEATH_MARGIN, HOME, type Attribute } from '../../simulation/pool/attributes.js'
import { asBits, asFloat } from '../../tsl/bits.js'
import type { DeviceBuffer } from '../compute/device-buffer.js'
import type { Program } from './kernel.js'
import { particleAt, slotOf, valuesAt, type HasBuffers } from './particle.js'

/** Takes the particles through a matrix to another space, and moves their times back by some seconds. */
export const rebaseProgram =
  (attributes: readonly Attribute[]): Program<HasBuffers & { matrix: Matrix4; seconds: number }> =>
  (uniforms, thread) => {
    const matrix = uniforms.mat4((state) => state.matrix)
    const scale = uniforms.float((state) => Math.cbrt(Math.abs(state.matrix.determinant())))
    const seconds = uniforms.float((state) => state.seconds)
    const { life, positionMass, velocityMoment, extra } = particleAt(
      uniforms,
      slotOf(uniforms, thread),
      attributes,
    )
    life.assign(
      uvec4(asBits(asFloat(life.x).sub(seconds)), life.y, asBits(asFloat(life.z).mul(scale)), life.w),
    )
    positionMass.assign(vec4(matrix.mul(vec4(positionMass.xyz, 1)).xyz, positionMass.w))
    velocityMoment.assign(vec4(matrix.mul(vec4(velocityMoment.xyz, 0)).xyz, velocityMoment.w.sub(seconds)))
    const [x, y, z] = HOME.map((attribute) => extra[attributes.indexOf(attribute)])
    if (!x) return
    const home = matrix.mul(vec4(vec3(x, y, z), 1)).toConst()
    x.assign(home.x)
    y.assign(home.y)
    z.assign(home.z)
  }

/**
 * Fills a new extra buffer from the old one. A particle's position stands in for a home that it did not have.
 * It has a thread for every slot, used or not: three 0.188 drops part of a `slotOf` whose result is only written to.
 */
export const relayoutProgram =
  (before: readonly Attribute[], after: readonly Attribute[]): Program<HasBuffers & { old?: DeviceBuffer }> =>
  (uniforms, slot) => {
    const { positionMass, extra } = particleAt(uniforms, slot, after)
    const old = uniforms.storage('float', (state) => state.old!.attribute)
    const kept = valuesAt(old, slot, before.length)
    const position = [positionMass.x, positionMass.y, positionMass.z]
    after.forEach((attribute, i) => {
      const fresh = position[HOME.indexOf(attribute)] ?? float(attribute.initial ?? 0)
      extra[i].assign(kept[before.indexOf(attribute)] ?? fresh)
    })
  }

/** Adds the living to `total`. */
export const countProgram: Program<HasBuffers & { now: number; total: DeviceBuffer }> = (
  uniforms,
  thread,
) => {
  const total = uniforms.storage('uint', (state) => state.total.attribute).toAtomic()
  const { life } = particleAt(uniforms, slotOf(uniforms, thread))
  const death = asFloat(life.x).add(asFloat(life.y))
  If(death.greaterThan(uniforms.float(({ now }) => now + DEATH_MARGIN)), () => {
    atomicAdd(total.element(0), uint(1))
  })
}
