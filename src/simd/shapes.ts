// The twins of the commonest shapes. Each must leave in the lane arrays just what its sampler would.
import type { PlacedShape } from '../simulation/birth/placed-shape.js'
import { hollowOf, type RoundConfig } from '../simulation/birth/shape-entries.js'
import type { Kernel } from './kernel.js'

export type ShapeTwin = (kernel: Kernel, end: number) => void

type Cone = RoundConfig & { angle: number; fan: boolean; length: number }
type Box = { size: number[]; surface: boolean; edges: boolean }

function ball(config: RoundConfig, arc: number, bottom: number): ShapeTwin {
  const hollow = hollowOf(config, 3)
  return (kernel, end) => {
    kernel.aim(end, 1, bottom, arc)
    kernel.placeInBall(end, config.radius, hollow)
  }
}

function disc(config: RoundConfig, arc: number): ShapeTwin {
  const hollow = hollowOf(config, 2)
  return (kernel, end) => kernel.placeOnDisc(end, config.radius, hollow, config.surface, arc)
}

function cone(config: Cone, arc: number): ShapeTwin | undefined {
  const { angle, radius, surface, fan, length } = config
  if (fan) return undefined
  const base = disc(config, arc)
  const bottom = Math.cos(angle)
  return (kernel, end) => {
    if (radius > 0) base(kernel, end)
    kernel.aim(end, surface ? bottom : 1, bottom, arc)
    if (length > 0) kernel.placeAlongCone(end, length)
  }
}

function box({ size, surface, edges }: Box): ShapeTwin | undefined {
  if (surface || edges) return undefined
  return (kernel, end) => {
    for (let axis = 0; axis < 3; axis++) kernel.placeInBox(end, axis, size[axis])
  }
}

const byType: Record<string, ((config: never, arc: number) => ShapeTwin | undefined) | undefined> = {
  point: (_, arc) => (kernel, end) => kernel.aim(end, 1, -1, arc),
  sphere: (config, arc) => ball(config, arc, -1),
  hemisphere: (config, arc) => ball(config, arc, 0),
  disc,
  cone,
  box,
}

const twins = /* @__PURE__ */ new WeakMap<PlacedShape, ShapeTwin | undefined>()

/** Undefined for a shape that only its sampler can draw. */
export function twinOf(shape: PlacedShape): ShapeTwin | undefined {
  const { config, arc, order, transform } = shape
  if (!twins.has(shape))
    twins.set(shape, order || transform ? undefined : byType[config.type]?.(config as never, arc))
  return twins.get(shape)
}
