import { If, Loop, uint } from 'three/tsl'
import type { SpeedLimitTwin } from '../../../tsl/motion.js'
import { ENDLESS } from '../../../tsl/types.js'

export const speedLimit: SpeedLimitTwin = {
  /** The share of the life and the value of each of the curve's keys. */
  table: ({ overLife }) => overLife?.flat() ?? [],
  at(uniforms, age, lifetime, table) {
    const limit = uniforms.float(({ speed }) => speed).toVar()
    const keys = uniforms.float(({ overLife }) => overLife?.length ?? 0)
    If(keys.greaterThan(0).and(lifetime.lessThan(ENDLESS)), () => {
      const life = age.div(lifetime).toConst()
      const factor = table(uint(1)).toVar()
      Loop(keys.toInt().sub(1), ({ i }) => {
        const [from, before, to, after] = [0, 1, 2, 3].map((part) =>
          table(uint(i.mul(2).add(part))).toConst(),
        )
        If(life.greaterThanEqual(to), () => void factor.assign(after)).ElseIf(life.greaterThan(from), () => {
          factor.assign(before.add(after.sub(before).mul(life.sub(from)).div(to.sub(from))))
        })
      })
      limit.mulAssign(factor)
    })
    return limit
  },
}
