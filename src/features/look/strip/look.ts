import { BufferAttribute, BufferGeometry } from 'three'
import * as v from 'valibot'
import type { Output } from '../../../config/entries.js'
import type { ResolvedConfig } from '../../../config/schema.js'
import { nestedTexture, type TextureValue } from '../../../config/texture.js'
import type { Look, LookContext, Primitive } from '../../../render/feature.js'
import { spriteLook } from '../../../render/look/core-looks.js'
import { colorChannels, peakOf } from '../../../render/look/curve-texture.js'
import { choice } from '../../../values/choices.js'
import { gradient } from '../../../values/colors.js'
import type { CurveValue } from '../../../values/curves.js'
import { number } from '../../../values/numbers.js'

/** The keys that mean the same, and have the same default, for a trail and a ribbon. */
export const stripEntries = {
  /** A share of the particle's size. Default 1. */
  width: v.optional(number({ min: 0 }), 1),
  /** Multiplies the colour, from head to tail. Default: none. */
  colorOverLength: v.optional(gradient(), null),
  /** A picture stretched along it, with its left edge at the head. Default: none. */
  texture: v.optional(nestedTexture, null),
  /** Repeats the picture every so many units, fixed to the path. Default 0, which stretches it. */
  tile: v.optional(number({ min: 0 }), 0),
  /** In a field whose `space` is `local`: whether it moves with the field, or is left in the `world`. Default `local`. */
  space: v.optional(choice('a space', ['local', 'world']), 'local'),
}

interface StripConfig extends Output<typeof stripEntries> {
  widthOverLength: CurveValue | null
  opacityOverLength: CurveValue | null
  head: boolean
}

/** Whether a strip's points are in the world while its particles are not. */
export const leftInWorld = (strip: Pick<StripConfig, 'space'>, field: ResolvedConfig): boolean =>
  strip.space === 'world' && field.space === 'local'

/** Each piece is four rows of two vertices. A vertex is (−0.5 or 0.5, its piece, its row). */
function createPieces(pieces: number): BufferGeometry {
  const positions: number[] = []
  const indices: number[] = []
  for (let row = 0; row < 4 * pieces; row++) {
    positions.push(-0.5, row >> 2, row & 3, 0.5, row >> 2, row & 3)
    if ((row & 3) < 3) indices.push(...[0, 1, 2, 2, 1, 3].map((corner) => 2 * row + corner))
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
}

/** What a trail's look and a ribbon's have in common. An instance has so many `pieces`. */
export function stripLook(
  name: 'trail' | 'ribbon',
  strip: StripConfig,
  { pieces, texture }: { pieces: number; texture: TextureValue },
  field: ResolvedConfig,
  context: LookContext,
): Look & { primitive: Primitive } {
  const { width, widthOverLength, tile } = strip
  const sampling = { repeat: tile > 0, raw: field.blending === 'premultiplied' }
  const sprite = context.texture(`${name}.texture`, texture, sampling)
  const { flags, uniforms } = sprite ? spriteLook(sprite) : ({} as Look)
  return {
    flags: { ...flags, STRIP: true, STRIP_IN_WORLD: leftInWorld(strip, field) },
    uniforms: { ...uniforms, kitStrip: [width, tile > 0 ? 1 / Math.max(tile, 1e-6) : 0] },
    curves: {
      kitColorOverLength: colorChannels(strip.colorOverLength, strip.opacityOverLength),
      kitWidthOverLength: [widthOverLength],
    },
    primitive: {
      geometry: context.keep(`${name}Pieces`, pieces, () => createPieces(pieces)),
      radius: (width * peakOf(widthOverLength)) / 2,
    },
    hidesParticles: !strip.head,
  }
}
