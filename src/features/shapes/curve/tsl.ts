import { If, uint } from 'three/tsl'
import { along, cells, pick, rowAt, type ShapeTwin } from '../../../tsl/shape.js'
import type { curveShape } from './index.js'
import type { CurveSampler } from './sampler.js'

/** A row is a piece: the length up to its end, its start, and the way from there to its end. */
const WIDTH = 7

export const shape: ShapeTwin<typeof curveShape, CurveSampler> = {
  table: {
    noun: 'pieces of a curve',
    width: WIDTH,
    rows: ({ totals }) => totals.length,
    write(_, { totals, corners }, out) {
      for (let row = 0; row < out.length / WIDTH; row++) {
        out[WIDTH * row] = totals[row]
        for (let axis = 0, at = 3 * row; axis < 3; axis++, at++) {
          out[WIDTH * row + 1 + axis] = corners[at]
          out[WIDTH * row + 4 + axis] = corners[at + 3] - corners[at]
        }
      }
    },
  },
  sample(point) {
    const share = along(point, pick(point, 0)).toConst()
    const row = rowAt(point, share)
    const piece = cells(point, row, 4).toConst()
    If(piece.length().greaterThan(0), () => void point.direction.assign(piece.normalize()))
    const left = point.cell(row, 0).sub(share.mul(point.cell(point.rows.sub(uint(1)), 0)))
    point.position.assign(cells(point, row, 1).add(piece).sub(point.direction.mul(left)))
  },
}
