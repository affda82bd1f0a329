import * as v from 'valibot'
import { defineFeature } from '../../define.js'
import { glsl } from './glsl.js'
import { playback } from './playback.js'
import { flipbookSchema } from './schema.js'

const look = {
  /** Plays the texture as a sheet of frames. Default: none, or a built-in sheet’s own. */
  flipbook: v.optional(v.nullable(flipbookSchema), null),
}

/** Plays the texture as a sheet of frames. */
export const flipbook = defineFeature(
  'flipbook',
  { look },
  {
    // A built-in sheet brings its own, so that a texture which replaces it is not cut into its frames.
    defaults: (_given, sprite) => sprite && { flipbook: sprite.flipbook },
    look({ flipbook }) {
      if (!flipbook) return undefined
      const { rect, rows, columns, blend } = flipbook
      const { mode, looped, period, closing, fps, steps, starts } = playback(flipbook)
      return {
        flags: { FRAMES_OVER_LIFE: mode === 'life', FRAME_BLEND: blend },
        uniforms: {
          // The first cell's left and top, and a cell's width and height, as shares of the sheet from its top left.
          kitCell: [rect.x, rect.y, rect.width / columns, rect.height / rows],
          kitFrames: [columns, looped, period, closing],
          kitPlayback: [fps, steps, starts],
        },
        glsl,
        animated: mode !== 'random',
        aspectScale: (rect.width * rows) / (rect.height * columns),
      }
    },
  },
)
