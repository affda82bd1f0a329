// glsl.ts gives the reasons.
import { dot, If, int, ivec2, positionGeometry, select, step, vec2, vec3 } from 'three/tsl'
import type { Float, Vec2, Vec3 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import type { Particle } from '../../../webgpu/draw/particle.js'
import { isOrthographic, pixelAt } from '../../../webgpu/draw/placing.js'
import { placeQuad, quad, type QuadCorner } from '../../../webgpu/draw/quad.js'
import type { ShaderInputs } from '../../../webgpu/draw/shader-inputs.js'
import { keptSides } from '../flip/tsl.js'
import { shownFrames } from '../flipbook/tsl.js'
import { MARGIN } from './glsl.js'
import { EMPTY } from './measure.js'

function outline(span: Vec2, { key }: Particle, inputs: ShaderInputs): Vec2 {
  const { FLIPPED, OUTLINED_FRAMES, FRAME_BLEND } = inputs.flags
  const outward = positionGeometry.xy.sign().toConst()
  const inPicture = FLIPPED ? outward.mul(keptSides(key, inputs).mul(2).sub(1)) : outward
  const quarter = int(dot(step(vec2(0), inPicture), vec2(1, 2))).toConst()
  const frames = OUTLINED_FRAMES ? shownFrames : vec2(0)
  const reachOf = (frame: Float): Vec3 => inputs.texture('kitOutlines').load(ivec2(quarter, int(frame))).xyz
  const reach = (FRAME_BLEND ? reachOf(frames.x).max(reachOf(frames.y)) : reachOf(frames.x)).toConst()
  const frameTexels = inputs.vec2('kitFrameTexels')
  const texels = span.mul(frameTexels).toConst()
  const margin = vec2(texels.x.max(texels.y).mul(MARGIN).max(0.5)).div(frameTexels).toConst()
  const side = reach.xy.add(margin).min(0.5).toConst()
  const cut = side.x.add(side.y).sub(reach.z).sub(margin.x).sub(margin.y).max(0)
  const place = side.sub(step(positionGeometry.xy.abs(), vec2(0.3)).mul(cut))
  return outward.mul(place).mul(select(reach.z.greaterThan(EMPTY), 1, 0))
}

function slantedPixel({ centre, normal, drawn, offset }: QuadCorner): Float {
  const far = centre.length().add(drawn.mul(0.5).add(offset.abs()).length()).toConst()
  const slant = select(isOrthographic(), normal.z, dot(normal, centre).div(far.mul(far)))
  return pixelAt(vec3(0, 0, 1)).div(slant.abs().max(1e-9))
}

function moveCorner(at: QuadCorner, particle: Particle, inputs: ShaderInputs): Vec2 {
  const { OUTLINED, EXTENDED, UPRIGHT, LYING, FRAMED, ORIENTED } = inputs.flags
  const outward = positionGeometry.xy.sign()
  // The user's nodes may paint anywhere, so the octagon is pulled out into the corners.
  if (EXTENDED) return outward.mul(at.margins).mul(0.5)
  const corner = positionGeometry.xy.add(outward.mul(at.margins.sub(1)).mul(0.5)).toVar()
  if (OUTLINED) {
    const pixel = UPRIGHT || LYING || FRAMED || ORIENTED ? slantedPixel(at) : at.pixel
    const span = vec2(pixel).div(at.drawn).toConst()
    If(positionGeometry.z.greaterThan(0), () => void corner.assign(outline(span, particle, inputs)))
  }
  return corner.mul(select(particle.color.w.greaterThan(0), 1, 0))
}

export const look: NodeLook = {
  placement: (particle, placing, inputs) =>
    placeQuad(particle, placing, inputs, (at) => moveCorner(at, particle, inputs)),
  shape: (uv, inputs) => quad.shape!(uv, inputs),
}
