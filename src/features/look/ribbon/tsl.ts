// glsl.ts gives the reasons.
import { float, instanceIndex, int, uint, vec2, vec3, vec4 } from 'three/tsl'
import type { Int, Vec3, Vec4 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { disc, transformDirection, transformPoint, unit } from '../../../webgpu/draw/placing.js'
import type { ShaderInputs } from '../../../webgpu/draw/shader-inputs.js'
import { placeOnStrip, stripEnd, stripToView, taper } from '../strip/tsl.js'
import { TEXELS } from './points.js'

const texelOf = (inputs: ShaderInputs, number: Int, texel: number): Vec4 =>
  inputs
    .buffer('kitRibbon')(uint(number.mul(TEXELS).add(texel)))
    .toConst()

const ownNumber = (): Int => int(instanceIndex).add(stripEnd()).toConst()

export const look: NodeLook = {
  instance(inputs) {
    const here = ownNumber()
    const [place, pace] = [texelOf(inputs, here, 0), texelOf(inputs, here, 1)]
    return { slot: uint(place.w).toConst(), position: place.xyz, velocity: pace.xyz, older: pace.w }
  },
  placement(particle, placing, inputs) {
    const toView = stripToView(placing.toView, inputs).toVar()
    const here = ownNumber()
    const [laid, strip] = [texelOf(inputs, here, 2), texelOf(inputs, here, 3)]
    const other = texelOf(inputs, int(instanceIndex).add(1).sub(stripEnd()), 3)
    const point = (number: Int): Vec4 => {
      const own = float(number).clamp(strip.y, strip.z).toConst()
      const place = transformPoint(toView, texelOf(inputs, int(own), 0).xyz)
      return vec4(place, float(0.5).sub(own.sub(float(number)).abs()))
    }
    const chord = (): Vec3 => point(here.add(1)).xyz.sub(point(here.sub(1)).xyz)
    const axis = inputs.flags.STRIP_FIXED ? unit(transformDirection(toView, laid.xyz), vec3(0)) : undefined
    return placeOnStrip(
      { point, chord, here, share: laid.w, along: vec2(strip.x, other.x), axis },
      particle,
      placing,
      inputs,
    )
  },
  uv: (uv) => uv.add(vec2(0, taper())),
  shape: (uv, inputs) => disc(vec2(uv.y.mul(2).sub(1), 0), inputs),
}
