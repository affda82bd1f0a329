import { Mesh, type BufferGeometry } from 'three'
import * as v from 'valibot'
import { isMarked } from '../../../values/leaf.js'
import { isRef, live, type ObjectOrRef } from '../../../values/live.js'
import { tagged } from '../../../values/structure.js'
import { MeshSampler } from './sampler.js'
import { shapeEntries, surfaceEntries } from '../../../simulation/birth/shape-entries.js'
import { refuse } from '../../../values/error.js'
import { defineShape } from '../../define.js'

/** A surface, by area; particles leave along its normal. */
export const meshShape = defineShape(
  'meshShape',
  tagged('mesh', {
    /** A mesh or a ref to one. In a scene, it is sampled where it stands and as it is posed. */
    mesh: v.optional(
      live<ObjectOrRef<Mesh>>('a Mesh or a ref to one', (value) => isRef(value) || isMarked(value, 'isMesh')),
    ),
    /** Instead of `mesh`: a geometry, sampled in the emitter's own frame. */
    geometry: v.optional(
      live<BufferGeometry>('a BufferGeometry', (value) => isMarked(value, 'isBufferGeometry')),
    ),
    /** A mesh is always sampled over its area. */
    surface: surfaceEntries.surface,
    ...shapeEntries,
  }),
  {
    check(shape, path) {
      if (!shape.mesh && !shape.geometry) refuse(path, shape, 'needs a mesh or a geometry')
    },
    create: (config) => new MeshSampler(config.mesh ?? new Mesh(config.geometry)),
  },
)
