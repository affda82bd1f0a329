import type { BufferGeometry } from 'three'
import * as v from 'valibot'
import { isMarked } from '../../../values/leaf.js'
import { live } from '../../../values/live.js'
import { defineFeature } from '../../define.js'
import { glsl } from './glsl.js'
import { MeshPrimitive } from './primitive.js'

const look = {
  /** Draws each particle as this mesh, scaled by `size`. Default: a quad. */
  geometry: v.optional(
    live<BufferGeometry | null>(
      'a BufferGeometry or null',
      (value) => value === null || isMarked(value, 'isBufferGeometry'),
    ),
    null,
  ),
}

/** Draws each particle as a mesh. */
export const geometry = defineFeature(
  'geometry',
  { look },
  {
    look: ({ geometry }, { keep }) =>
      geometry && {
        flags: { MESH: true, VERTEX_COLORS: geometry.attributes.color, MESH_UV: geometry.attributes.uv },
        primitive: keep('geometry', geometry, () => new MeshPrimitive(geometry)),
        glsl,
      },
  },
)
