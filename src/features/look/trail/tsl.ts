// glsl.ts gives the reasons.
import { cross, float, If, mix, positionGeometry, select, uint, vec2, vec3 } from 'three/tsl'
import type { Float, Vec3 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import {
  disc,
  isOrthographic,
  pixelAt,
  transformDirection,
  transformPoint,
  unit,
  widen,
} from '../../../webgpu/draw/placing.js'

export const look: NodeLook = {
  placement({ position, velocity, age, slot, color }, { size, toView, scale }, inputs) {
    const history = inputs.buffer('kitHistory')
    const { x: length, y: interval, z: width } = inputs.vec3('kitTrail')
    const { x: newestAge, y: samples, z: newestPlane } = inputs.vec3('kitSamples')
    const { x: slots, y: planes } = inputs.vec2('kitHistorySize')
    const sample = (back: Float): Vec3 =>
      history(uint(newestPlane.add(planes).sub(back)).mod(uint(planes)).mul(uint(slots)).add(slot)).xyz
    const held = samples.min(age.sub(newestAge).sub(1e-4).div(interval).ceil()).toConst()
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
    const reach = length
      .min(age)
      .min(newestAge.add(samples.mul(interval)))
      .max(1e-6)
      .toConst()
    const ago = select(
      row.lessThan(1),
      float(0),
      reach.min(newestAge.add(row.sub(1).mul(interval))),
    ).toConst()
    const centre = transformPoint(toView, past(ago)).toConst()
    const along = past(ago.sub(interval.mul(0.5))).sub(past(ago.add(interval.mul(0.5))))
    const normal = select(isOrthographic(), vec3(0, 0, 1), centre.negate()).toConst()
    const side = unit(cross(transformDirection(toView, along), normal), vec3(0))
    const share = ago.div(reach).toConst()
    color.mulAssign(inputs.curve('kitColorOverLength', share))
    const wanted = scale.mul(size.x).mul(width).mul(inputs.curve('kitWidthOverLength', share).x).toConst()
    const [drawn, margin] = widen(wanted, pixelAt(centre), color, inputs)
    const across = positionGeometry.x.mul(margin).toConst()
    return {
      place: centre.add(side.mul(across.mul(drawn))),
      normal,
      uv: vec2(across.add(0.5), share.oneMinus()),
    }
  },
  shape: (uv, inputs) => disc(vec2(uv.x.mul(2).sub(1), 0), inputs),
}
