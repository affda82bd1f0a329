import * as v from 'valibot'
import { nestedTexture } from '../../../config/texture.js'
import { spriteLook } from '../../../render/look/core-looks.js'
import { record } from '../../../values/structure.js'
import { defineFeature } from '../../define.js'
import { alphaSource, fromBrightness } from '../alpha-from/brightness.js'
import { tiles, transformLook, transformSchema } from '../uv/transform.js'

const maskSchema = record('a mask', {
  /** A `Texture`, a URL or a built-in `{ sprite }`. Default: none. */
  texture: v.optional(nestedTexture, null),
  /** Moves it on the particle, apart from the first picture. Default: none. */
  uv: v.optional(v.nullable(transformSchema), null),
  /** What makes it opaque. Default: the field's `alphaFrom`. */
  alphaFrom: v.optional(alphaSource),
})

const look = {
  /** A second picture, whose colour and alpha multiply the first's. Default: none. */
  mask: v.optional(v.nullable(maskSchema), null),
}

const multiplyAt = (place: string): string => /* glsl */ `
  vec4 mask = texture(kitMask, ${place});
#ifdef MASK_PREMULTIPLIED
  mask.rgb /= max(mask.a, 1e-4);
#endif
#if defined(MASK_ENCODED) || defined(MASK_SRGB_VIDEO)
  mask = sRGBTransferEOTF(mask);
#endif
#ifdef MASK_BRIGHTNESS
${fromBrightness('mask')}
#endif
  diffuseColor *= mask;`

/** Multiplies the picture by a second one. */
export const mask = defineFeature(
  'mask',
  { look },
  {
    look(config, context) {
      const { mask } = config
      const picture = mask && context.texture('mask.texture', mask.texture, { repeat: tiles(mask.uv) })
      if (!picture) return undefined
      const { place, glsl, flags, uniforms, ...moved } = transformLook('Mask', mask.uv)
      const { MAP_PREMULTIPLIED, MAP_ENCODED, MAP_SRGB_VIDEO } = spriteLook(picture).flags!
      return {
        ...moved,
        flags: {
          ...flags,
          MASK_PREMULTIPLIED: MAP_PREMULTIPLIED,
          MASK_ENCODED: MAP_ENCODED,
          MASK_SRGB_VIDEO: MAP_SRGB_VIDEO,
          MASK_BRIGHTNESS: (mask.alphaFrom ?? ('alphaFrom' in config && config.alphaFrom)) === 'brightness',
        },
        uniforms: { ...uniforms, kitMask: picture.texture! },
        glsl: { ...glsl, color: multiplyAt(place) },
        particleOnly: true,
        lowersOpacity: true,
      }
    },
  },
)
