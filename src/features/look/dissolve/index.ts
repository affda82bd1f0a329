import * as v from 'valibot'
import { nestedTexture } from '../../../config/texture.js'
import { colorChannels } from '../../../render/look/curve-texture.js'
import { gradient } from '../../../values/colors.js'
import { curve } from '../../../values/curves.js'
import { number } from '../../../values/numbers.js'
import { record } from '../../../values/structure.js'
import { defineFeature } from '../../define.js'
import { tiles, transformLook, transformSchema } from '../uv/transform.js'
import { dissolveGlsl } from './glsl.js'
import { claimNoise } from './noise.js'

const dissolveSchema = record('a dissolve', {
  /** Its red says what goes first: the darkest. Default: built-in noise, another patch of it for each particle. */
  texture: v.optional(nestedTexture, null),
  /** The level below which the particle is gone, from 0 (whole) to 1 (none left). Default `[0, 1]`. */
  overLife: v.optional(curve(), [0, 1]),
  /** How far above that level the edge reaches. With no `edgeColor` the edge fades. Default 0.1 with one, else 0. */
  edge: v.optional(number({ min: 0, max: 1 })),
  /** Replaces the colour in the edge; a gradient runs from the cut inward. Above 1 for bloom. Default: none. */
  edgeColor: v.optional(gradient(), null),
  /** Moves the texture on the particle; a higher `repeat` gives smaller holes. Default: none. */
  uv: v.optional(v.nullable(transformSchema), null),
})

const look = {
  /** Eats the particle away as it ages. Default: none. */
  dissolve: v.optional(v.nullable(dissolveSchema), null),
}

/** Eats the particle away where a picture is darker than a curve. */
export const dissolve = defineFeature(
  'dissolve',
  { look },
  {
    look({ dissolve }, { texture, keep }) {
      if (!dissolve) return undefined
      const { overLife, edgeColor, edge = edgeColor ? 0.1 : 0, uv } = dissolve
      const own = texture('dissolve.texture', dissolve.texture, { repeat: tiles(uv) })?.texture
      const { place, glsl, flags, uniforms, curves, animated } = transformLook('DissolveMap', uv)
      return {
        flags: { ...flags, DISSOLVE_NOISE: !own, DISSOLVE_COLOR: edgeColor },
        uniforms: {
          ...uniforms,
          kitDissolveMap: own ?? keep('dissolve', null, claimNoise).value,
          kitDissolveEdge: edge,
        },
        curves: {
          ...curves,
          kitDissolveOverLife: [overLife ?? [[0, 0]]],
          ...(edgeColor && { kitDissolveColor: colorChannels(edgeColor, null) }),
        },
        glsl: dissolveGlsl(glsl, place),
        animated,
        lowersOpacity: true,
      }
    },
  },
)
