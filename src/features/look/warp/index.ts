import * as v from 'valibot'
import { nestedTexture } from '../../../config/texture.js'
import { number } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'
import { defineFeature } from '../../define.js'
import { tiles, transformLook, transformSchema } from '../uv/transform.js'

const warpSchema = record('a warp', {
  /** A flow map: its red and green, less a half, say how far to shift the picture across and up. Default: none. */
  texture: v.optional(nestedTexture, null),
  /** The longest shift, in widths of the picture. Default 0.1. */
  strength: v.optional(number(), 0.1),
  /** Moves the flow map on the particle; scroll it to make the picture ripple. Default: none. */
  uv: v.optional(v.nullable(transformSchema), null),
})

const look = {
  /** Bends the picture on the particle by a second one. Default: none. */
  warp: v.optional(v.nullable(warpSchema), null),
}

/** Bends the picture, as flames and water do. Its name puts it after `uv`. */
export const warp = defineFeature(
  'warp',
  { look },
  {
    look({ warp }, context) {
      const map = warp && context.texture('warp.texture', warp.texture, { repeat: tiles(warp.uv) })?.texture
      if (!map) return undefined
      const { place, glsl, uniforms, ...moved } = transformLook('WarpMap', warp.uv)
      return {
        ...moved,
        uniforms: { ...uniforms, kitWarpMap: map, kitWarp: warp.strength },
        glsl: { ...glsl, uv: `uv += kitWarp * (2. * texture(kitWarpMap, ${place}).rg - 1.);` },
        particleOnly: true,
      }
    },
  },
)
