import { Break, float, If, Loop, mix, select, uint, vec2, vec3 } from 'three/tsl'
import type { ColliderTwin } from '../../../tsl/collider.js'
import type { Float } from '../../../tsl/types.js'
import type { heightfieldCollider } from './index.js'
import { HALVINGS } from './surface.js'

type Twin = ColliderTwin<typeof heightfieldCollider>

/** It probes the bilinear patches twice a cell, then halves its way to the crossing. */
const sweep: Twin['sweep'] = (uniforms, path, heights) => {
  const [columns, rows] = [0, 1].map((axis) =>
    uniforms.float((config) => config.resolution?.[axis] ?? Math.sqrt(config.heights.length)),
  )
  const last = vec2(columns, rows).sub(1).toConst()
  const size = uniforms.vec2((config) => config.size)
  const offset = path.start.sub(uniforms.vec3((config) => config.position)).toConst()
  const perUnit = last.div(size).toConst()
  const start = offset.xz.add(size.mul(0.5)).mul(perUnit).toConst()
  const across = path.move.xz.mul(perUnit).toConst()

  const from = float(0).toVar()
  const to = path.fraction.min(1).toVar()
  for (const axis of ['x', 'y'] as const) {
    If(across[axis].abs().greaterThan(1e-18), () => {
      const ends = vec2(0, last[axis]).sub(start[axis]).div(across[axis]).toConst()
      from.assign(from.max(ends.x.min(ends.y)))
      to.assign(to.min(ends.x.max(ends.y)))
    }).ElseIf(start[axis].lessThan(0).or(start[axis].greaterThan(last[axis])), () => void to.assign(-1))
  }

  const clearance = float(0).toVar()
  const slope = vec2(0).toVar()
  const probe = (at: Float): void => {
    const point = start.add(across.mul(at)).toConst()
    const cell = point.floor().min(last.sub(1)).max(0).toConst()
    const within = point.sub(cell).toConst()
    const near = uint(cell.y).mul(uint(columns)).add(uint(cell.x)).toConst()
    const [nearRow, farRow] = [near, near.add(uint(columns))].map((row) =>
      vec2(heights(row), heights(row.add(uint(1)))).toConst(),
    )
    const [nearHeight, farHeight] = [nearRow, farRow].map((row) => mix(row.x, row.y, within.x).toConst())
    const alongRow = mix(nearRow.y.sub(nearRow.x), farRow.y.sub(farRow.x), within.y)
    slope.assign(vec2(alongRow, farHeight.sub(nearHeight)))
    clearance.assign(offset.y.add(path.move.y.mul(at)).sub(nearHeight).sub(slope.y.mul(within.y)))
    clearance.subAssign(vec3(slope.mul(perUnit), 1).length().mul(path.radius))
  }

  If(from.lessThan(to), () => {
    probe(from)
    const buried = clearance.lessThan(0).toConst()
    // Ground that has risen over a particle lifts it; one that came in below the edge, or is far under, is left alone.
    const cells = clearance.add(path.radius).mul(perUnit.x.min(perUnit.y)).negate().toConst()
    const origin = start.sub(across.mul(clearance.div(path.move.y.min(-1e-12)))).toConst()
    const inset = origin.min(last.sub(origin)).toConst()
    const beside = inset.x.min(inset.y).lessThan(0)
    const spared = from.greaterThan(0).or(cells.greaterThan(2)).or(cells.greaterThan(0.01).and(beside))
    const met = buried.and(spared.not()).toVar()
    If(buried.not(), () => {
      const probes = to.sub(from).mul(across.x.abs().add(across.y.abs())).mul(2).ceil().max(1).toConst()
      const stride = to.sub(from).div(probes).toConst()
      to.assign(from)
      Loop(probes.toInt(), () => {
        to.addAssign(stride)
        probe(to)
        If(clearance.lessThan(0), () => void Break())
      })
      If(clearance.lessThan(0), () => {
        met.assign(true)
        from.assign(to.sub(stride).max(0))
        Loop(HALVINGS, () => {
          const middle = from.add(to).mul(0.5).toConst()
          probe(middle)
          If(clearance.lessThan(0), () => void to.assign(middle)).Else(() => void from.assign(middle))
        })
      })
    })
    If(met, () => {
      const tilt = slope.mul(perUnit).negate().toConst()
      const normal = vec3(tilt.x, 1, tilt.y).normalize().toConst()
      path.hit(from, normal, select(buried, clearance.negate().mul(normal.y), 0))
    })
  })
}

export const collider: Twin = { sweep, table: (config) => config.heights }
