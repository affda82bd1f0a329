import { Triangle } from 'three'
import { cross, select, sqrt } from 'three/tsl'
import { cells, pick, rowAt, type ShapeTwin } from '../../../tsl/shape.js'
import type { meshShape } from './index.js'
import type { MeshSampler } from './sampler.js'

/** A row is a triangle: the running total of the area, which is negative if it is mirrored, then its corners. */
const WIDTH = 10

const face = /* @__PURE__ */ new Triangle()

const changes = ({ parts, animated }: MeshSampler): boolean => animated || parts.some(({ posed }) => posed)

export const shape: ShapeTwin<typeof meshShape, MeshSampler> = {
  table: {
    noun: 'triangles',
    width: WIDTH,
    rows: ({ parts }) => parts.reduce((sum, { totals }) => sum + totals.length, 0),
    // A geometry's totals are made once, so they stand for the geometry.
    key: (sampler) =>
      sampler.ready && sampler.parts[0].mesh === sampler.root && !changes(sampler)
        ? sampler.parts[0].totals
        : sampler.parts,
    changes,
    write(_, { parts, totals }, out) {
      let at = 0
      parts.forEach((part, index) => {
        for (let row = 0; row < part.totals.length && at < out.length; row++, at += WIDTH) {
          out[at] = ((totals[index - 1] ?? 0) + part.totals[row]) * (part.mirrored ? -1 : 1)
          part.readFace(row, face)
          face.a.toArray(out, at + 1)
          face.b.toArray(out, at + 4)
          face.c.toArray(out, at + 7)
        }
      })
    },
  },
  sample(point) {
    const row = rowAt(point, pick(point, 0))
    const [a, b, c] = [1, 4, 7].map((column) => cells(point, row, column).toConst())
    const fromA = sqrt(pick(point, 1)).toConst()
    point.position.assign(a.add(b.sub(a).mul(fromA)).add(c.sub(b).mul(fromA.mul(pick(point, 2)))))
    const normal = cross(c.sub(b), a.sub(b)).toConst()
    point.direction.assign(
      normal.mul(select(point.cell(row, 0).lessThan(0), -1, 1)).div(normal.length().max(1e-30)),
    )
  },
}
