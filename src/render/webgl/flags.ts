import { SRGBColorSpace, type Texture } from 'three'
import type { ResolvedConfig } from '../../config/schema.js'
import { isMarked } from '../../values/leaf.js'
import { isAligned } from '../look/features.js'
import { planFlipbook } from '../look/flipbook.js'
import type { Sheet } from '../look/sheet.js'
import type { Flags } from './particle-material.js'

/** `WebGLRenderer` uploads a video undecoded, and decodes it only in its own materials. */
const isEncodedVideo = (texture?: Texture): boolean =>
  isMarked(texture, 'isVideoTexture') && texture?.colorSpace === SRGBColorSpace

/** The features that a field's particles and its trails have in common. */
export function commonFlags(config: ResolvedConfig, closedForm: boolean): Flags {
  return {
    CLOSED_FORM: closedForm,
    SORTED: config.sort === 'depth',
    VELOCITY: isAligned(config) || config.trail,
    LOCAL: config.space === 'local',
    TINT_CURVE: config.colorOverLife || config.opacityOverLife,
    SIZE_CURVE: config.sizeOverLife,
    ADDITIVE: config.blending === 'additive',
    MULTIPLY: config.blending === 'multiply',
    LIT: config.lit,
    DEPTH_FADE: config.depthFade,
    NEAR_FADE: config.nearFade ?? config.depthFade,
  }
}

/** The features of the particles themselves. */
export function bodyFlags(config: ResolvedConfig, sheet: Sheet | undefined): Flags {
  const { geometry, facing } = config
  const flipbook = sheet && config.flipbook
  return {
    MESH: geometry,
    VERTEX_COLORS: geometry?.attributes.color,
    ALIGNED: isAligned(config),
    UPRIGHT: facing === 'upright',
    LYING: facing === 'flat',
    SPRITE: sheet,
    SHEET_PREMULTIPLIED: sheet?.premultiplied,
    SHEET_ENCODED: sheet?.encoded || isEncodedVideo(sheet?.texture),
    FLIPBOOK: flipbook,
    FRAMES_OVER_LIFE: flipbook && planFlipbook(flipbook).mode === 'life',
    FRAME_BLEND: flipbook?.blend,
  }
}
