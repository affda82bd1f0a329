// src/render/look/flipbook.ts explains the numbers.
import { dFdx, dFdy, exp2, If, int, mix, step, textureSize, vec2, vec4 } from 'three/tsl'
import type { TextureNode } from 'three/webgpu'
import { LOOK } from '../../math/random.js'
import type { FlipbookPlan } from '../../render/look/flipbook.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import { random } from '../../tsl/random.js'
import type { Float, Vec2, Vec4 } from '../../tsl/types.js'
import type { Particle } from './particle.js'

/** The corners of a particle's frame and of the next, and the way between them. */
export function turnPage(plan: Uniforms<FlipbookPlan>, particle: Particle, overLife: boolean): [Vec4, Float] {
  const { age, lifetime } = particle
  const [columns, looped, period, closing, fps, steps, starts] = (
    ['columns', 'looped', 'period', 'closing', 'fps', 'steps', 'starts'] as const
  ).map((name) => plan.float((it) => it[name]))
  const cell = plan.vec4((it) => it.cell)
  const played = overLife
    ? steps.mul(age).div(lifetime.sub(closing.div(fps.max(1e-6))).max(1e-6))
    : age.mul(fps)
  const at = played.max(0).add(1e-4).toVar()
  const pair = (): Vec2 => vec2(0, 1).add(at.floor())
  const start = random(particle.key, LOOK).mul(starts).floor()
  const shown = pair().min(steps.sub(1)).add(start).add(0.5).mod(period).floor().toConst()
  const frames = mix(shown, shown.negate().add(period), step(vec2(looped), shown)).toVar()
  const dying = closing.sub(lifetime.sub(age).mul(fps)).toConst()
  If(dying.greaterThanEqual(0).and(closing.greaterThan(0)), () => {
    at.assign(dying)
    frames.assign(pair().min(closing.sub(1)).add(looped))
  })
  const corner = (frame: Float): Vec2 => {
    const row = frame.add(0.5).div(columns).floor().toConst()
    const fromTop = cell.xy.add(cell.zw.mul(vec2(frame.sub(row.mul(columns)), row.add(1)))).toConst()
    return vec2(fromTop.x, fromTop.y.oneMinus())
  }
  return [vec4(corner(frames.x), corner(frames.y)), at.fract()]
}

/**
 * Makes what samples one cell and nothing round it. The mip level stops while the cell is still four texels wide, and
 * the place keeps to the texels of the coarser level that lie wholly inside.
 */
export function cellSampler(plan: Uniforms<FlipbookPlan>, sheet: TextureNode, uv: Vec2): (corner: Vec2) => Vec4 {
  const share = plan.vec4((it) => it.cell).zw
  const size = vec2(textureSize(sheet, int(0)) as unknown as Vec2).toConst()
  const cell = size.mul(share).toConst()
  const footprint = dFdx(uv).mul(cell).length().max(dFdy(uv).mul(cell).length())
  const level = footprint.max(1).log2().min(cell.x.min(cell.y).log2().sub(1.999).floor().max(0)).toConst()
  const exact = size.div(exp2(level.ceil())).toConst()
  const texels = exact.add(1e-3).floor().toConst()
  const slack = exact.sub(texels).mul(2).min(1).sub(0.01).toConst()
  return (corner) => {
    const low = corner.mul(texels).add(slack).ceil().add(0.5)
    const high = corner.add(share).mul(texels).sub(slack).floor().sub(0.5)
    const middle = corner.add(share.mul(0.5)).mul(texels).toConst()
    const at = corner.add(uv.mul(share)).mul(texels).clamp(low.min(middle), high.max(middle))
    return sheet.sample(at.div(texels)).level(level)
  }
}
