// Each gives linear colour and straight alpha.
import { dFdx, dFdy, dot, mix, select, smoothstep, sRGBTransferEOTF, vec2, vec4 } from 'three/tsl'
import type { Texture } from 'three/webgpu'
import type { Uniforms } from '../../tsl/uniforms.js'
import type { Float, Vec2, Vec3, Vec4 } from '../../tsl/types.js'
import type { Drawing } from './drawing.js'
import type { Features } from './features.js'
import { cellSampler } from './flipbook.js'

/** The edge is never sharper than a pixel and a half, measured across it, so a small disc keeps its brightness. */
export function disc(uniforms: Uniforms<Drawing>, { body }: Features, uv: Vec2): Vec4 {
  if (body === 'mesh') return vec4(1)
  const softness = uniforms.float(({ field }) => field.config.softness)
  const at = uv
    .mul(2)
    .sub(1)
    .mul(vec2(1, body === 'trail' ? 0 : 1))
    .toConst()
  const [alongX, alongY] = [dFdx(at).toConst(), dFdy(at).toConst()]
  const radius = at.length().toConst()
  const outward = select(radius.greaterThan(1e-4), at.div(radius), vec2(1, 0)).toConst()
  const pixel = vec2(dot(outward, alongX), dot(outward, alongY)).length()
  const edge = softness.max(pixel.mul(1.5)).max(1e-5)
  return vec4(1, 1, 1, smoothstep(0, 1, softness.mul(0.5).add(radius).oneMinus().div(edge).add(0.5)))
}

/** Frames are mixed while premultiplied, so that one fading in brings no dark edge with it. */
export function sprite(
  uniforms: Uniforms<Drawing>,
  { sheet, flipbook }: Features,
  like: Texture,
  { uv, cells, blend }: { uv: Vec2; cells: Vec4; blend: Float },
): Vec4 {
  const map = uniforms.texture(like, ({ look }) => look.sheet!)
  const frame =
    flipbook &&
    cellSampler(
      uniforms.on(({ look }) => look.flipbook!),
      map,
      uv,
    )
  const first = frame ? frame(cells.xy) : map.sample(uv)
  const texel = (frame && flipbook.blend ? mix(first, frame(cells.zw), blend) : first).toConst()
  const straight = sheet!.premultiplied ? texel.xyz.div(texel.w.max(1e-4)) : texel.xyz
  return vec4(sheet!.encoded ? (sRGBTransferEOTF(straight) as Vec3) : straight, texel.w)
}
