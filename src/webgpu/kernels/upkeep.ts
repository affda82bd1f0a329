// The kernels that run now and then, not at every step.
import { atomicAdd, If, uint, uvec4, vec4 } from 'three/tsl'
import type { Matrix4 } from 'three/webgpu'
import { DEATH_MARGIN } from '../../simulation/pool/layout.js'
import type { Columns } from '../compute/columns.js'
import type { DeviceBuffer } from '../compute/device-buffer.js'
import { asBits, asFloat } from '../../tsl/bits.js'
import { half, slotAt } from '../../tsl/slots.js'
import type { Program } from './kernel.js'

export interface Rebase {
  columns: Columns
  /** From the old space to the new, and what that does to sizes. */
  matrix: Matrix4
  scale: number
  /** Seconds by which the epoch moves on. */
  seconds: number
  /** Take each particle's place as its home. */
  settle: boolean
}

/** Carries the particles to another space or epoch. */
export const rebaseProgram =
  (hasHomes: boolean): Program<Rebase> =>
  (uniforms, index) => {
    const record = uniforms.storage('uvec4', ({ columns }) => columns.record.attribute)
    const motion = uniforms.storage('vec4', ({ columns }) => columns.motion.attribute)
    const matrix = uniforms.mat4((rebase) => rebase.matrix)
    const seconds = uniforms.float((rebase) => rebase.seconds)
    const slot = slotAt(
      uniforms.on(({ columns }) => columns),
      index,
    )
    const [head, place, pace] = [
      record.element(half(slot, 0)),
      motion.element(half(slot, 0)),
      motion.element(half(slot, 1)),
    ]
    const size = asFloat(head.z).mul(uniforms.float((rebase) => rebase.scale))
    head.assign(uvec4(asBits(asFloat(head.x).sub(seconds)), head.y, asBits(size), head.w))
    place.assign(vec4(matrix.mul(vec4(place.xyz, 1)).xyz, place.w))
    pace.assign(vec4(matrix.mul(vec4(pace.xyz, 0)).xyz, pace.w.sub(seconds)))
    if (!hasHomes) return
    const home = uniforms.storage('vec4', ({ columns }) => columns.homes!.attribute).element(slot)
    home.assign(matrix.mul(vec4(home.xyz, 1)))
    If(
      uniforms.flag((rebase) => rebase.settle),
      () => void home.assign(place),
    )
  }

export interface Headcount {
  columns: Columns
  now: number
  total: DeviceBuffer
}

/** Adds the living to `total`. */
export const countProgram: Program<Headcount> = (uniforms, index) => {
  const record = uniforms.storage('uvec4', ({ columns }) => columns.record.attribute).toReadOnly()
  const total = uniforms.storage('uint', (count) => count.total.attribute).toAtomic()
  const head = record
    .element(
      half(
        slotAt(
          uniforms.on(({ columns }) => columns),
          index,
        ),
        0,
      ),
    )
    .toConst()
  If(
    asFloat(head.x)
      .add(asFloat(head.y))
      .greaterThan(uniforms.float(({ now }) => now + DEATH_MARGIN)),
    () => {
      atomicAdd(total.element(0), uint(1))
    },
  )
}
