import { Vector3 } from 'three'
import { cross, sqrt } from 'three/tsl'
import { cells, pick, rowAt, type ShapeTwin } from '../../../tsl/shape.js'
import { isMarked } from '../../../values/leaf.js'
import type { meshShape } from './index.js'
import type { MeshSampler } from './sampler.js'

/** A row is a triangle: the running total of the area, then its three corners. */
const WIDTH = 10

const corner = /* @__PURE__ */ new Vector3()

const isPosed = ({ mesh }: MeshSampler): boolean =>
  !!mesh && (isMarked(mesh, 'isSkinnedMesh') || !!mesh.morphTargetInfluences)

export const shape: ShapeTwin<typeof meshShape, MeshSampler> = {
  table: {
    noun: 'triangles',
    width: WIDTH,
    rows: ({ totals }) => totals.length,
    // A geometry's totals are made once, so they stand for the geometry.
    key: (sampler) => (isPosed(sampler) ? sampler : sampler.totals),
    changes: isPosed,
    write(_, { mesh, totals }, out) {
      const { index } = mesh!.geometry
      for (let row = 0; row < out.length / WIDTH; row++) {
        out[WIDTH * row] = totals[row]
        for (let i = 0, vertex = 3 * row; i < 3; i++, vertex++)
          mesh!.getVertexPosition(index?.getX(vertex) ?? vertex, corner).toArray(out, WIDTH * row + 1 + 3 * i)
      }
    },
  },
  sample(point) {
    const row = rowAt(point, pick(point, 0))
    const [a, b, c] = [1, 4, 7].map((column) => cells(point, row, column).toConst())
    const fromA = sqrt(pick(point, 1)).toConst()
    point.position.assign(a.add(b.sub(a).mul(fromA)).add(c.sub(b).mul(fromA.mul(pick(point, 2)))))
    const normal = cross(c.sub(b), a.sub(b)).toConst()
    point.direction.assign(normal.div(normal.length().max(1e-30)))
  },
}
