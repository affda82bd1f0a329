import type { BufferGeometry, Texture } from 'three'
import * as v from 'valibot'
import type { LookContext } from '../../../render/feature.js'
import { isMarked } from '../../../values/leaf.js'
import { defineFeature } from '../../define.js'
import { glsl } from './glsl.js'
import { Model } from './model.js'
import { MeshPrimitive } from './primitive.js'
import { geometryValue, type GeometryValue } from './schema.js'
import { createSolid } from './solids.js'

const look = {
  /** Draws each particle as this mesh, scaled by `size`: a `BufferGeometry`, `{ type, detail }` for a solid one unit wide, or `{ url, node }` in a glTF file. Default: a quad. */
  geometry: v.optional(geometryValue(), null),
}

function geometryOf(value: NonNullable<GeometryValue>, context: LookContext): BufferGeometry {
  if ('isBufferGeometry' in value) return value
  if ('type' in value)
    return context.keep('solid', JSON.stringify(value), () => createSolid(value.type, value.detail))
  return context.keep('model', JSON.stringify(value), () => new Model(value, context)).geometry
}

/** Whether a picture's v counts from the top, as in a glTF file. */
const countsDown = (texture: unknown): boolean =>
  isMarked(texture, 'isTexture') && !(texture as Texture).flipY && !isMarked(texture, 'isDataTexture')

/** Draws each particle as a mesh. */
export const geometry = defineFeature(
  'geometry',
  { look },
  {
    look(config, context) {
      if (!config.geometry) return undefined
      const geometry = geometryOf(config.geometry, context)
      const { color, uv, tangent } = geometry.attributes
      const dressed = 'material' in config && config.material
      const alphas = color?.itemSize === 4 && !dressed
      return {
        lowersOpacity: alphas,
        flags: {
          MESH: true,
          VERTEX_COLORS: color && !dressed,
          VERTEX_ALPHAS: alphas,
          MESH_UV: uv,
          MESH_TANGENT: tangent && dressed,
          FLIP_V: 'url' in config.geometry && !countsDown(config.texture),
        },
        primitive: context.keep('geometry', geometry, () => new MeshPrimitive(geometry)),
        glsl,
      }
    },
  },
)
