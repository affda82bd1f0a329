import { float, If, uint } from 'three/tsl'
import { aim, along, cells, pick, type ShapePoint, type ShapeTwin } from '../../../tsl/shape.js'
import type { Uint } from '../../../tsl/types.js'
import type { pointsShape } from './index.js'

/** A row is a point: its position, then its colour. */
const WIDTH = 6

/** floor(member × rows / population), whose product needs more than 32 bits: a guess in floats, then corrected. */
function rowOfMember({ rows, member, population }: ShapePoint): Uint {
  const guess = uint(float(member).mul(float(rows).div(float(population)))).toConst()
  const error = member.mul(rows).sub(guess.mul(population)).toInt()
  return uint(guess.toInt().add(float(error).add(0.5).div(float(population)).floor().toInt()))
}

export const shape: ShapeTwin<typeof pointsShape> = {
  table: {
    noun: 'points',
    width: WIDTH,
    rows: ({ size }) => size!,
    write({ positions, colors }, _, out) {
      for (let i = 0; i < (3 * out.length) / WIDTH; i++) {
        const at = WIDTH * Math.floor(i / 3) + (i % 3)
        out[at] = positions[i]
        out[at + 3] = colors ? colors[i] : 1
      }
    },
  },
  sample(point) {
    const share = along(point, pick(point, 2)).mul(point.order ? 1 + 2 ** -21 : 1)
    const index = uint(share.mul(float(point.rows)).min(float(point.rows).sub(1))).toVar()
    If(point.population.greaterThan(uint(0)), () => void index.assign(rowOfMember(point)))
    const row = index.mod(point.rows).toConst()
    point.direction.assign(aim({ key: point.key }))
    point.position.assign(cells(point, row, 0))
    point.color.assign(cells(point, row, 3))
  },
}
