import { float, If, uint } from 'three/tsl'
import { aim, along, cells, pick, type ShapePoint, type ShapeTwin } from '../../../tsl/shape.js'
import type { Uint } from '../../../tsl/types.js'
import type { PointsSampler, pointsShape } from './index.js'

/** A row is a point: its position, then its colour. With `directions`, a row that starts with its direction follows. */
const WIDTH = 6

/** floor(member × rows / population), whose product needs more than 32 bits: a guess in floats, then corrected. */
function rowOfMember({ member, population }: ShapePoint, rows: Uint): Uint {
  const guess = uint(float(member).mul(float(rows).div(float(population)))).toConst()
  const error = member.mul(rows).sub(guess.mul(population)).toInt()
  return uint(guess.toInt().add(float(error).add(0.5).div(float(population)).floor().toInt()))
}

export const shape: ShapeTwin<typeof pointsShape, PointsSampler> = {
  numbers: ({ directions }) => [directions ? 2 : 1],
  table: {
    noun: 'points',
    width: WIDTH,
    rows: ({ size, aimed }) => size! * (aimed ? 2 : 1),
    write({ positions, colors, directions }, _, out) {
      const stride = directions ? 2 * WIDTH : WIDTH
      for (let i = 0; i < (3 * out.length) / stride; i++) {
        const at = stride * Math.floor(i / 3) + (i % 3)
        if (directions) out[at + WIDTH] = directions[i % directions.length]
        out[at] = positions[i]
        out[at + 3] = colors ? colors[i] : 1
      }
    },
  },
  sample(point, [rowsEach]) {
    const count = point.rows.div(uint(rowsEach)).toConst()
    const share = along(point, pick(point, 2)).mul(point.order ? 1 + 2 ** -21 : 1)
    const index = uint(share.mul(float(count)).min(float(count).sub(1))).toVar()
    If(point.population.greaterThan(uint(0)), () => void index.assign(rowOfMember(point, count)))
    const row = index.mod(count).mul(uint(rowsEach)).toConst()
    point.direction.assign(aim({ key: point.key }))
    If(rowsEach.greaterThan(1), () => {
      const given = cells(point, row.add(uint(1)), 0).toConst()
      If(given.length().greaterThan(0), () => void point.direction.assign(given.normalize()))
    })
    point.position.assign(cells(point, row, 0))
    point.color.assign(cells(point, row, 3))
  },
}
