import { Mesh, type BufferGeometry, type Object3D } from 'three'
import * as v from 'valibot'
import { shapeEntries, surfaceEntries } from '../../../simulation/birth/shape-entries.js'
import { boolean } from '../../../values/choices.js'
import { refuse } from '../../../values/error.js'
import { isMarked } from '../../../values/leaf.js'
import { isRef, live, type ObjectOrRef } from '../../../values/live.js'
import { tagged } from '../../../values/structure.js'
import { defineShape } from '../../define.js'
import { MeshSampler } from './sampler.js'

/** A surface, by area; particles leave along its normal. */
export const meshShape = defineShape(
  'meshShape',
  tagged('mesh', {
    /** A mesh, a group of them, or a ref to either. In a scene, it is sampled where it stands and as it is posed. */
    mesh: v.optional(
      live<ObjectOrRef<Object3D>>(
        'a Mesh, a Group or a ref to one',
        (value) => isRef(value) || isMarked(value, 'isObject3D'),
      ),
    ),
    /** Instead of `mesh`: a geometry, sampled in the emitter's own frame. */
    geometry: v.optional(
      live<BufferGeometry>('a BufferGeometry', (value) => isMarked(value, 'isBufferGeometry')),
    ),
    /** Multiply `color` by that of the materials at each place: their `color`, vertex colours and `map`. Default false. */
    colors: v.optional(boolean(), false),
    /** A mesh is always sampled over its area. */
    surface: surfaceEntries.surface,
    ...shapeEntries,
  }),
  {
    check(shape, path) {
      if (!shape.mesh && !shape.geometry) refuse(path, shape, 'needs a mesh or a geometry')
    },
    create({ mesh, geometry, colors }) {
      if (mesh) return new MeshSampler(mesh, colors)
      const own = new Mesh(geometry)
      Object.assign(own.material, { vertexColors: true })
      return new MeshSampler(own, colors)
    },
  },
)
