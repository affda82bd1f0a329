// What every field is drawn with, described as a feature would describe it.
import { SRGBColorSpace, type BufferGeometry } from 'three'
import { FRAMED_FACINGS } from '../../config/look.js'
import type { ResolvedConfig } from '../../config/schema.js'
import { isMarked } from '../../values/leaf.js'
import type { Look } from '../feature.js'
import { quadGlsl } from '../webgl/glsl/quad.js'
import { colorChannels, peakOf } from './curve-texture.js'
import type { SpriteTexture } from './sprite-texture.js'

export function commonLook(config: ResolvedConfig): Look {
  const { facing, stretch, blending, colorOverLife, opacityOverLife, sizeOverLife } = config
  const aligned = facing === 'velocity' || stretch > 0
  const curved = colorOverLife || opacityOverLife || sizeOverLife
  return {
    flags: {
      LOCAL: config.space === 'local',
      ALIGNED: aligned,
      UPRIGHT: facing === 'upright',
      LYING: facing === 'flat',
      CURVES: curved,
      ADDITIVE: blending === 'additive' || blending === 'screen',
      SCREEN: blending === 'screen',
      MULTIPLY: blending === 'multiply' || blending === 'subtractive',
      SUBTRACTIVE: blending === 'subtractive',
      CUTOUT: blending === 'cutout',
    },
    uniforms: {
      kitIntensity: config.intensity,
      kitSoftness: config.softness,
      kitStretch: stretch,
      ...(blending === 'cutout' && { kitAlphaTest: config.alphaTest }),
    },
    curves: curved
      ? { kitColorOverLife: colorChannels(colorOverLife, opacityOverLife), kitSizeOverLife: [sizeOverLife] }
      : {},
    needsVelocity: aligned,
    maxScale: peakOf(sizeOverLife),
  }
}

export function spriteLook({ texture, premultiplied, encoded, sampling }: SpriteTexture): Look {
  return {
    flags: {
      SPRITE: true,
      MAP_PREMULTIPLIED: premultiplied,
      MAP_ENCODED: encoded,
      MAP_RAW: sampling.raw,
      // `WebGLRenderer` uploads a video undecoded, and decodes it only in its own materials.
      MAP_SRGB_VIDEO: isMarked(texture, 'isVideoTexture') && texture!.colorSpace === SRGBColorSpace,
    },
    uniforms: { kitMap: texture! },
  }
}

export function quadLook({ anchor, facing }: ResolvedConfig, aspect: number, geometry: BufferGeometry): Look {
  const offset = anchor.map((share) => 0.5 - share)
  const [x, y] = offset.map((each) => 0.5 + Math.abs(each))
  return {
    flags: { SURFACE: FRAMED_FACINGS.some((each) => each === facing) },
    uniforms: { kitOffset: offset, kitAspect: aspect },
    primitive: { geometry, radius: Math.hypot(x, y / aspect), stretchRadius: y },
    glsl: quadGlsl,
  }
}
