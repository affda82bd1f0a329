import * as v from 'valibot'
import type { BirthValue } from '../../../simulation/birth/spawn-params.js'
import { mapEnds } from '../../../values/between.js'
import type { CurveValue, Keys } from '../../../values/curves.js'
import { refuse } from '../../../values/error.js'
import { number } from '../../../values/numbers.js'
import { defineFeature } from '../../define.js'
import { glsl } from './glsl.js'
import { playback } from './playback.js'
import { flipbookSchema } from './schema.js'

const birth = {
  /** Holds this frame of the `flipbook`, counted from 0 along the rows; mostly for `emit`. Default: it plays. */
  frame: v.optional(v.nullable(number({ min: 0, max: 65_535, integer: true })), null),
}

const values: BirthValue<{ frame: number | null }>[] = [
  { name: 'frame', initial: -1, range: ({ frame }) => [frame ?? -1, frame ?? -1] },
]

const look = {
  /** Plays the texture as a sheet of frames. Default: none, or a built-in sheet’s own. */
  flipbook: v.optional(v.nullable(flipbookSchema), null),
}

/** A curve is baked in frames and not in shares, so that a half float holds each whole frame exactly. */
const inFrames = (curve: CurveValue, frames: number): CurveValue =>
  mapEnds(curve, (keys: Keys<number>): Keys<number> => keys.map(([t, share]) => [t, share * frames]))

/** Plays the texture as a sheet of frames. */
export const flipbook = defineFeature(
  'flipbook',
  { birth, look },
  {
    values,
    // A built-in sheet brings its own, so that a texture which replaces it is not cut into its frames.
    defaults: (_given, sprite) => sprite && { flipbook: sprite.flipbook },
    check({ flipbook }, at) {
      if (typeof flipbook?.row === 'number' && flipbook.row >= flipbook.rows)
        refuse(
          `${at}flipbook.row`,
          flipbook.row,
          `is not a row of the sheet, whose rows are 0 to ${flipbook.rows - 1}`,
        )
    },
    look({ flipbook }, { uses }) {
      if (!flipbook) return undefined
      const { rect, rows, columns, blend, row, frameOverLife, repeats = 1 } = flipbook
      const { mode, looped, period, closing, fps, steps, starts } = playback(flipbook)
      return {
        flags: {
          FRAMES_OVER_LIFE: mode === 'life',
          FRAME_BLEND: blend,
          FRAME_CURVE: frameOverLife,
          HELD_FRAMES: uses(values),
          ONE_ROW: row !== undefined,
        },
        uniforms: {
          // The first cell's left and top, and a cell's width and height, as shares of the sheet from its top left.
          kitCell: [rect.x, rect.y, rect.width / columns, rect.height / rows],
          kitFrames: [columns, looped, period, closing],
          kitPlayback: [fps, steps, starts],
          kitLastFrame: rows * columns - 1,
          ...(frameOverLife && { kitFrameRepeats: repeats }),
          // The first row that may be played, and how many may.
          ...(row !== undefined && { kitRows: row === 'random' ? [0, rows] : [row, 1] }),
        },
        curves: frameOverLife ? { kitFrameOverLife: [inFrames(frameOverLife, looped)] } : undefined,
        glsl,
        particleOnly: true,
        animated: mode !== 'random',
        aspectScale: (rect.width * rows) / (rect.height * columns),
      }
    },
  },
)
