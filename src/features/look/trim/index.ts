import * as v from 'valibot'
import type { Look } from '../../../render/feature.js'
import { boolean } from '../../../values/choices.js'
import { defineFeature } from '../../define.js'
import { Detail } from './detail.js'
import { createGlsl } from './glsl.js'
import type { Sheet } from './measure.js'
import { claimOutlines } from './outlines.js'
import { ALPHA, COLOR, isReadable } from './pixels.js'

const look = {
  /** Skips the clear parts of large quads, and particles that cannot be seen. The picture stays the same. Default true. */
  trim: v.optional(boolean(), true),
}

/** One row of a texture holds each frame's outline. */
const MAX_FRAMES = 1024
const WHOLE: Sheet = { columns: 1, rows: 1, rect: { x: 0, y: 0, width: 1, height: 1 } }
/** The share of its square that an octagon round a disc covers. */
const DISC = { ready: true, coverage: 2 * Math.SQRT2 - 2 }

/** Whether a look samples the picture somewhere else than the quad has it, or draws something else in its place. */
const movesPicture = ({ glsl }: Look): boolean => !!(glsl?.uv || glsl?.output)

const fits = ({ columns, rows, rect }: Sheet): boolean =>
  columns * rows <= MAX_FRAMES && Math.max(rect.x + rect.width, rect.y + rect.height) < 1 + 1e-6

/** Draws each large quad as an octagon round what its picture covers. */
export const trim = defineFeature(
  'trim',
  { look },
  {
    reshapeQuad(quad, { looks, sprite }, config, { keep }) {
      const { trim, blending, alphaTest, flipbook, alphaFrom } = config as typeof config & {
        flipbook?: Sheet | null
        alphaFrom?: string
      }
      if (!trim || looks.some((look) => look.needsWholeQuad) || (blending === 'cutout' && alphaTest === 0))
        return undefined
      const sheet = flipbook ?? WHOLE
      const adds =
        (blending === 'additive' || blending === 'screen') && !looks.some(({ glsl }) => glsl?.color)
      const ink = adds || alphaFrom === 'brightness' ? COLOR : sprite?.sampling.raw ? COLOR | ALPHA : ALPHA
      const inPlace = !looks.some(movesPicture)
      const key = JSON.stringify([sprite?.texture!.uuid, sheet.columns, sheet.rows, sheet.rect, ink])
      const outlines =
        inPlace && sprite && fits(sheet) && isReadable(sprite)
          ? keep('outlines', key, () => claimOutlines(key, sprite.texture!, sheet, ink)).value
          : undefined
      const detail = keep('trim', null, () => new Detail())
      detail.configure(config, quad.uniforms!.kitAspect as number, sprite || !inPlace ? outlines : DISC)
      return {
        flags: { ...quad.flags, OUTLINED: outlines, OUTLINED_FRAMES: outlines && flipbook },
        uniforms: { ...quad.uniforms, ...outlines?.uniforms },
        primitive: { ...quad.primitive!, geometry: detail.geometry },
        glsl: createGlsl(),
        update(backend, bounds, viewer) {
          outlines?.update(viewer.frameloop === 'never')
          detail.choose(backend.pool, bounds, viewer)
        },
      }
    },
  },
)
