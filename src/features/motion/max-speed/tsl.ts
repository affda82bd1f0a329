import { If } from 'three/tsl'
import { MAX_SPEED_BLEND } from '../../../simulation/motion/collider.js'
import { curveAt, curveTable } from '../../../tsl/curve.js'
import type { SpeedLimitTwin } from '../../../tsl/motion.js'
import { ENDLESS } from '../../../tsl/types.js'

export const speedLimit: SpeedLimitTwin = {
  table: ({ overLife }) => curveTable(overLife),
  at(uniforms, age, lifetime, table, key) {
    const limit = uniforms.float(({ speed }) => speed).toVar()
    If(lifetime.lessThan(ENDLESS), () => {
      limit.mulAssign(curveAt(table, age.div(lifetime).toConst(), key, MAX_SPEED_BLEND))
    })
    return limit
  },
}
