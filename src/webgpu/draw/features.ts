import { hasCurves, isAligned } from '../../render/look/features.js'
import { planFlipbook } from '../../render/look/flipbook.js'
import type { Sheet } from '../../render/look/sheet.js'
import type { GpuField } from '../gpu-field.js'

/** All that makes one particle shader differ from another. No number is part of it. */
export interface Features {
  storage: boolean
  /** Where motion is read: the packed `stream`, the `column` as it is, or the column and then the closed `law`. */
  motion: 'stream' | 'column' | 'law'
  /** Whether the stream has velocities. */
  velocity: boolean
  local: boolean
  body: 'quad' | 'mesh' | 'trail'
  facing: 'camera' | 'upright' | 'flat'
  aligned: boolean
  vertexColors: boolean
  uvs: boolean
  curved: boolean
  lit: boolean
  depthFade: boolean
  nearFade: boolean
  sheet?: { premultiplied: boolean; encoded: boolean; sampling: unknown[] }
  flipbook?: { overLife: boolean; blend: boolean }
}

export function featuresOf(field: GpuField, storage: boolean, ribbon: boolean, given?: Sheet): Features {
  const { config, closedForm, remote } = field
  const { facing, flipbook, trail } = config
  const geometry = ribbon ? null : config.geometry
  const sheet = ribbon ? undefined : given
  const map = sheet?.texture
  return {
    storage,
    motion: closedForm ? 'law' : remote ? 'column' : 'stream',
    velocity: isAligned(config) || !!trail,
    local: config.space === 'local',
    body: ribbon ? 'trail' : geometry ? 'mesh' : 'quad',
    facing: facing === 'velocity' ? 'camera' : facing,
    aligned: isAligned(config),
    vertexColors: !!geometry?.attributes.color,
    uvs: !!geometry?.attributes.uv,
    curved: hasCurves(config),
    lit: config.lit,
    depthFade: config.depthFade > 0,
    nearFade: (config.nearFade ?? config.depthFade) > 0,
    sheet: map && {
      premultiplied: sheet.premultiplied,
      encoded: sheet.encoded,
      // three writes these into the shader.
      sampling: [
        map.type,
        map.minFilter,
        map.magFilter,
        map.wrapS,
        map.wrapT,
        map.colorSpace,
        'isVideoTexture' in map,
      ],
    },
    flipbook:
      map && flipbook
        ? { overLife: planFlipbook(flipbook).mode === 'life', blend: flipbook.blend }
        : undefined,
  }
}
