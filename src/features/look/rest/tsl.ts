import { If } from 'three/tsl'
import type { AfterStepTwin } from '../../../tsl/motion.js'
import type { NodeLook } from '../../../webgpu/draw/node-look.js'
import { MOVING, NEVER, REST_AGE, RESTED_FOR, STILL } from './resting.js'

/** A kernel hears of no impacts, so it takes the middle of the step in which the particle stops. */
export const afterStep: AfterStepTwin = ({ before, velocity, age, dt, pull }, column) => {
  const [restAge, restedFor] = [column(REST_AGE), column(RESTED_FOR)]
  if (!restAge || !restedFor) return
  const resting = restAge.lessThan(NEVER / 2).toConst()
  const stopped = before.length().greaterThan(MOVING).toConst()
  If(velocity.length().lessThan(STILL), () => {
    If(resting.not().and(stopped), () => void restAge.assign(age.sub(dt.mul(0.5)))).ElseIf(
      resting.not().and(pull.length().greaterThan(0)),
      () => void restAge.assign(age.sub(dt.max(0)).max(0)),
    )
  }).ElseIf(resting, () => {
    restedFor.addAssign(age.sub(dt).sub(restAge).max(0))
    restAge.assign(NEVER)
  })
}

export const look: NodeLook = {
  spin: ({ turned, values }) => void turned.assign(turned.min(values.restAge).sub(values.restedFor)),
}
