// glsl.ts gives the reasons.
import {
  dFdx,
  dFdy,
  exp2,
  If,
  int,
  mix,
  property,
  step,
  textureSize,
  varyingProperty,
  vec2,
  vec4,
} from 'three/tsl'
import { LOOK } from '../../../math/random.js'
import { random } from '../../../tsl/random.js'
import type { Float, Vec2, Vec4 } from '../../../tsl/types.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { ROW } from './glsl.js'

const cells = /* @__PURE__ */ varyingProperty('vec4', 'vKitCells')
const blend = /* @__PURE__ */ varyingProperty('float', 'vKitBlend')
/** The frame and the next, for the rest of the vertex stage. */
export const shownFrames = /* @__PURE__ */ property('vec2', 'kitShownFrames')

export const look: NodeLook = {
  frame({ age, lifetime, life, key, values }, inputs) {
    if (!inputs.flags.SPRITE) return
    const cell = inputs.vec4('kitCell')
    const { x: columns, y: looped, z: period, w: closing } = inputs.vec4('kitFrames')
    const { x: fps, y: steps, z: starts } = inputs.vec3('kitPlayback')
    const played = inputs.flags.FRAME_CURVE
      ? inputs.curve('kitFrameOverLife', life.min(0.999999).mul(inputs.float('kitFrameRepeats')).fract()).x
      : inputs.flags.FRAMES_OVER_LIFE
        ? steps.mul(age).div(lifetime.sub(closing.div(fps.max(1e-6))).max(1e-6))
        : age.mul(fps)
    const at = played.max(0).add(1e-4).toVar()
    const pair = (): Vec2 => vec2(0, 1).add(at.floor())
    const start = random(key, LOOK).mul(starts).floor()
    const shown = pair().min(steps.sub(1)).add(start).add(0.5).mod(period).floor().toConst()
    const frames = mix(shown, shown.negate().add(period), step(vec2(looped), shown)).toVar()
    const dying = closing.sub(lifetime.sub(age).mul(fps)).toConst()
    If(dying.greaterThanEqual(0).and(closing.greaterThan(0)), () => {
      at.assign(dying)
      frames.assign(pair().min(closing.sub(1)).add(looped))
    })
    if (inputs.flags.ONE_ROW) {
      const { x: first, y: rows } = inputs.vec2('kitRows')
      frames.addAssign(random(key, ROW).mul(rows).floor().add(first).mul(columns))
    }
    if (inputs.flags.HELD_FRAMES)
      If(
        values.frame.greaterThanEqual(0),
        () => void frames.assign(vec2(values.frame.min(inputs.float('kitLastFrame')))),
      )
    const corner = (frame: Float): Vec2 => {
      const row = frame.add(0.5).div(columns).floor().toConst()
      const fromTop = cell.xy.add(cell.zw.mul(vec2(frame.sub(row.mul(columns)), row.add(1)))).toConst()
      return vec2(fromTop.x, fromTop.y.oneMinus())
    }
    shownFrames.assign(frames.min(inputs.float('kitLastFrame')))
    cells.assign(vec4(corner(frames.x), corner(frames.y)))
    blend.assign(at.fract())
  },

  texel(uv, inputs) {
    const sheet = inputs.texture('kitMap')
    const share = inputs.vec4('kitCell').zw
    const size = vec2(textureSize(sheet, int(0)) as unknown as Vec2).toConst()
    const cell = size.mul(share).toConst()
    const footprint = dFdx(uv).mul(cell).length().max(dFdy(uv).mul(cell).length())
    const level = footprint.max(1).log2().min(cell.x.min(cell.y).log2().sub(1.999).floor().max(0)).toConst()
    const exact = size.div(exp2(level.ceil())).toConst()
    const texels = exact.add(1e-3).floor().toConst()
    const slack = exact.sub(texels).mul(2).min(1).sub(0.01).toConst()
    const sample = (corner: Vec2): Vec4 => {
      const low = corner.mul(texels).add(slack).ceil().add(0.5)
      const high = corner.add(share).mul(texels).sub(slack).floor().sub(0.5)
      const middle = corner.add(share.mul(0.5)).mul(texels).toConst()
      const at = corner
        .add((inputs.flags.Map_TILED ? uv.fract() : uv).mul(share))
        .mul(texels)
        .clamp(low.min(middle), high.max(middle))
      return sheet.sample(at.div(texels)).level(level)
    }
    return inputs.flags.FRAME_BLEND ? mix(sample(cells.xy), sample(cells.zw), blend) : sample(cells.xy)
  },
}
