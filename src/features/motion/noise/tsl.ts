// The twin of field.ts and glsl.ts.
import { float, If, int, ivec3, Loop, mix, smoothstep, uint, uvec3, vec3 } from 'three/tsl'
import { hash } from '../../../tsl/random.js'
import { ENDLESS, type Float, type Uint, type Vec3 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { GAIN, OCTAVE_SHIFT, PERIOD, STRIDES } from './field.js'
import { OWN_POINT, patternTime, type Noise } from './schema.js'

const smooth = (t: Vec3): Vec3 => smoothstep(vec3(0), vec3(1), t)
const part = (bits: Uint, from: number, mask: number): Uint => bits.shiftRight(uint(from)).bitAnd(uint(mask))

function sample(point: Vec3, time: Float, seed: Uint, octaves: Float): Vec3 {
  const sum = vec3(0).toVar()
  Loop(int(octaves).mul(8), ({ i }) => {
    const turn = uint(i).toConst()
    const octave = part(turn, 3, 15).toConst()
    const side = vec3(uvec3(part(turn, 0, 1), part(turn, 1, 1), part(turn, 2, 1))).toConst()
    const frequency = float(uint(1).shiftLeft(octave)).toConst()
    const at = point.mul(frequency).add(float(octave).mul(OCTAVE_SHIFT)).toConst()
    const toward = smooth(at.fract()).toConst()
    const cell = uvec3(ivec3(at.floor().add(side)).toConst()).toConst()
    const [x, y, z] = [cell.x, cell.y, cell.z].map((each, axis) => each.mul(uint(STRIDES[axis])))
    const bits = hash(x.add(y).add(z).add(seed).add(octave)).toConst()
    const weight = mix(toward.oneMinus(), toward, side).toConst()
    const turns = time.mul(frequency).mul(
      float(part(bits, 29, 7))
        .add(6)
        .div(PERIOD),
    )
    const phase = vec3(uvec3(part(bits, 0, 511), part(bits, 9, 511), part(bits, 18, 511))).div(512)
    const swing = smooth(phase.add(turns).fract().mul(2).sub(1).abs()).mul(2).sub(1)
    sum.addAssign(swing.mul(weight.x.mul(weight.y).mul(weight.z).div(frequency)))
  })
  return sum.mul(float(GAIN).div(float(2).sub(float(2).div(octaves.exp2()))))
}

export const look: NodeLook = {
  displace({ position, age, life, lifetime, key }, inputs) {
    const { x: frequency, y: speed, z: octaves } = inputs.vec4('kitNoise')
    const size = inputs.vec3('kitNoiseSize').toVar()
    if (inputs.flags.NOISE_OVER_LIFE)
      If(lifetime.lessThan(ENDLESS / 2), () => void size.mulAssign(inputs.curve('kitNoiseOverLife', life).x))
    // A look's `update` does not run while the particles are on the GPU.
    const time = inputs.state.float(({ view: { field } }) => {
      const { noise } = field.config as { noise?: Noise | null }
      return noise ? patternTime(noise, field.clock.elapsed) : 0
    })
    const offset = inputs.flags.NOISE_INDEPENDENT
      ? sample(vec3(OWN_POINT), speed.mul(age), key, octaves)
      : sample(position.mul(frequency).toConst(), time, uint(0), octaves)
    position.addAssign(offset.mul(size))
  },
}
