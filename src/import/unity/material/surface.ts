import type { Retouch } from '../../assets/picture.js'
import type { Draft, LayerConfig } from '../../layer/draft.js'
import type { Signal } from '../../layer/signal.js'
import { toLinear } from '../../layer/srgb.js'
import { plain, type Rgba, type Tint } from '../../layer/tint.js'
import type { System } from '../system.js'
import type { Properties, TextureSlot } from './properties.js'

export type Blending = NonNullable<LayerConfig['blending']>

/** A texture and its place on the particle. Shaders that read custom data move it over life. */
export interface TextureMap extends TextureSlot {
  shift?: [u: Signal, v: Signal]
  /** In radians, about the middle. */
  turn?: Signal
  retouches?: Retouch[]
}

/** What a material does, whatever its shader. */
export interface Surface {
  /** With neither this nor `disc`, it is plain white. */
  map?: TextureMap
  /** Unity's own soft white disc. */
  disc?: boolean
  /** Linear. */
  tint: Tint
  /** What goes to the layer as it is. */
  config: Partial<LayerConfig>
  /** Which faces of a mesh are drawn. Default: both. */
  side?: LayerConfig['side']
  blendsFrames?: boolean
  /** Whether the shader uses the particle's alpha for something other than opacity. */
  ignoresAlpha?: boolean
  /** Adds what needs more pictures, once the first is in place. A trail takes none of it. */
  finish?(): Promise<void>
}

/** What a shader's converter is given. */
export interface Shading {
  system: System
  draft: Draft
  material: Properties
  /** The particle's own linear colour over its life. */
  particle: Tint
  /** Whether the project's colour space is linear. */
  linear: boolean
}

/** From a `CullMode`: off, front or back. */
export const sideOf = (cull: number): Surface['side'] => (['double', 'back', 'front'] as const)[cull]

/** The kit's `nearFade` follows its `depthFade` unless it is given. */
export const fadesOf = (depthFade: number, nearFade = 0): Partial<LayerConfig> =>
  depthFade > 0 || nearFade > 0 ? { depthFade, nearFade } : {}

/** `opaque` is solid all over, whatever its alpha. */
export const blendingOf = (mode: Blending | 'opaque', cutoff = 0.5): Partial<LayerConfig> =>
  mode === 'opaque'
    ? { blending: 'cutout', alphaTest: 0 }
    : { blending: mode, alphaTest: mode === 'cutout' ? Math.max(0, Math.min(1, cutoff)) : undefined }

/** A material's colour, times `gain`. A gamma project multiplies in sRGB; a linear one takes HDR colours as they are. */
export function tintOf([r, g, b, a]: Rgba, linear: boolean, gain = 1): Tint {
  const isHdr = Math.max(r, g, b) > 1
  const decode = (part: number): number => {
    if (isHdr) return gain * part
    return linear ? gain * toLinear(part) : toLinear(gain * part)
  }
  return plain([...[r, g, b].map((part) => decode(Math.max(0, part))), gain * a])
}
