import { uint } from 'three/tsl'
import type { Attribute } from '../../simulation/pool/attributes.js'
import { half, slotAt } from '../../tsl/slots.js'
import type { Float, Uint, Uvec4, Vec4 } from '../../tsl/types.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import { strideOf, type ParticleBuffers } from '../compute/particle-buffers.js'

export interface HasBuffers {
  readonly buffers: ParticleBuffers
}

/** One slot of the buffers, to read and to assign to. A kernel binds only the buffers that it uses. */
export interface ParticleSlot {
  /** The bits of the birth, lifetime, size and turn. */
  life: Uvec4
  /** Red and green, blue and opacity, the key and the id. */
  style: Uvec4
  positionMass: Vec4
  velocityMoment: Vec4
  /** One value for each of the extra attributes. */
  extra: Float[]
}

/** A slot's values in a buffer of `count` floats a particle, padded. */
export function valuesAt(buffer: { element(index: Uint): Float }, slot: Uint, count: number): Float[] {
  return Array.from({ length: count }, (_, i) => buffer.element(slot.mul(uint(strideOf(count))).add(uint(i))))
}

export function particleAt(
  uniforms: Uniforms<HasBuffers>,
  slot: Uint,
  attributes: readonly Attribute[] = [],
): ParticleSlot {
  const record = uniforms.storage('uvec4', ({ buffers }) => buffers.record.attribute)
  const motion = uniforms.storage('vec4', ({ buffers }) => buffers.motion.attribute)
  const extra = uniforms.storage('float', ({ buffers }) => buffers.extra!.attribute)
  return {
    life: record.element(half(slot, 0)),
    style: record.element(half(slot, 1)),
    positionMass: motion.element(half(slot, 0)),
    velocityMoment: motion.element(half(slot, 1)),
    extra: valuesAt(extra, slot, attributes.length),
  }
}

/** The slot of a kernel that has a thread for each slot in use. */
export function slotOf(uniforms: Uniforms<HasBuffers>, thread: Uint): Uint {
  const order = uniforms.on(({ buffers }) => buffers)
  return slotAt(order, thread)
}

/** For the key of a kernel. */
export const namesOf = (list: readonly { name: string }[]): string[] => list.map(({ name }) => name)
