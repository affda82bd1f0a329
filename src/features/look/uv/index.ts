import * as v from 'valibot'
import { defineFeature } from '../../define.js'
import { tiles, transformLook, transformSchema } from './transform.js'

const look = {
  /** Tiles, scrolls or turns the texture on the particle; with a flipbook, each frame. Default: none. */
  uv: v.optional(v.nullable(transformSchema), null),
}

/** Moves the picture on the particle. */
export const uv = defineFeature(
  'uv',
  { look },
  {
    look({ uv }) {
      if (!uv) return undefined
      const { place, glsl, ...moved } = transformLook('Map', uv)
      return {
        ...moved,
        glsl: { ...glsl, uv: `#ifdef SPRITE\nuv = ${place};\n#endif` },
        repeats: tiles(uv),
        particleOnly: true,
      }
    },
  },
)
