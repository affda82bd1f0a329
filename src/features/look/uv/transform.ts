// How a picture is laid on a particle: the texture's, the mask's or the dissolve's.
import * as v from 'valibot'
import type { Look } from '../../../render/feature.js'
import { choice } from '../../../values/choices.js'
import { curve, type Keys } from '../../../values/curves.js'
import { number, pair } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'

export const transformSchema = record('a uv transform', {
  /** How many times the picture fits across and up, as a `Texture`'s. Default 1. */
  repeat: v.optional(pair(), 1),
  /** Where in the picture the bottom left corner falls, as a `Texture`'s. Default 0. */
  offset: v.optional(pair(), 0),
  /** Added to `offset` for each second of the particle's age. Default 0. */
  scroll: v.optional(pair(), 0),
  /** A curve that is added to the x of `offset`. Default: none. */
  offsetXOverLife: v.optional(curve({}), null),
  /** A curve that is added to the y of `offset`. Default: none. */
  offsetYOverLife: v.optional(curve({}), null),
  /** Turns the picture about the particle's middle, anticlockwise, in radians. Default 0. */
  rotation: v.optional(number(), 0),
  /** What lies beyond the picture's edge. Default `repeat`, or `clamp` where it is only turned. */
  wrap: v.optional(choice('a wrap mode', ['repeat', 'clamp'])),
})

export type Transform = v.InferOutput<typeof transformSchema>

const NO_OFFSET: Keys<number> = [[0, 0]]

export function tiles(transform: Transform | null): boolean {
  if (!transform) return false
  const { wrap, repeat, offset, scroll, offsetXOverLife, offsetYOverLife } = transform
  if (wrap) return wrap === 'repeat'
  return (
    repeat.some((each) => each !== 1) ||
    [...offset, ...scroll, offsetXOverLife, offsetYOverLife].some(Boolean)
  )
}

/**
 * The parts of a look that move a picture, all named after `name`, and `place`, the GLSL for where to sample it. A
 * picture that tiles scrolls by less than one whole, so that an old particle's moves as smoothly as a young one's.
 */
export function transformLook(name: string, transform: Transform | null): Look & { place: string } {
  if (!transform) return { place: 'vKitUv' }
  const { repeat, offset, scroll, rotation, offsetXOverLife: x, offsetYOverLife: y } = transform
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)]
  const scrolled = `kit${name}Offset.zw * particle.age`
  const tiled = tiles(transform)
  return {
    flags: { [`${name}_MOVED`]: true, [`${name}_TILED`]: tiled, [`${name}_CURVED`]: x || y },
    uniforms: {
      [`kit${name}Matrix`]: [repeat[0] * cos, -repeat[1] * sin, repeat[0] * sin, repeat[1] * cos],
      [`kit${name}Offset`]: [offset[0] + repeat[0] / 2, offset[1] + repeat[1] / 2, ...scroll],
    },
    curves: x || y ? { [`kit${name}OffsetOverLife`]: [x ?? NO_OFFSET, y ?? NO_OFFSET] } : {},
    glsl: {
      declarations: `varying vec2 vKit${name}Offset;`,
      vertex: `vKit${name}Offset = kit${name}Offset.xy + ${tiled ? `fract(${scrolled})` : scrolled}${x || y ? ` + kit${name}OffsetOverLife(particle.life).xy` : ''};`,
    },
    place: `(mat2(kit${name}Matrix) * (vKitUv - .5) + vKit${name}Offset)`,
    animated: scroll.some(Boolean),
  }
}
