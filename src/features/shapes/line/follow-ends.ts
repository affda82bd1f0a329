import { Vector3 } from 'three'
import type { Sampler } from '../../../simulation/birth/shape.js'
import type { Follower } from '../../../simulation/motion/space.js'
import type { Clock } from '../../../simulation/time/clock.js'
import { unwrap, type Follow } from '../../../values/live.js'
import type { Vec3 } from '../../../values/numbers.js'

interface End extends Follower {
  /** 0 for `from` and 1 for `to`. */
  at: number
  /** Where it was before the present frame. */
  before: Vec3
}

const emitter = /* @__PURE__ */ new Vector3()

/** What a line needs for the ends that follow something. It draws those at its origin, and `pin` moves them. */
export function followEnds(ends: readonly (Vec3 | Follow)[]): Omit<Sampler, 'sample'> {
  const followers = ends.flatMap((follow, at): End[] =>
    Array.isArray(follow) ? [] : [{ at, follow, position: [0, 0, 0], rest: [0, 0, 0], before: [0, 0, 0] }],
  )
  /** The field's time at which the ends were at `before`. */
  const last = { time: NaN }
  let clock: Clock
  return {
    followers,
    ready: false,
    cpuOnly: 'is a line whose ends follow something',
    refresh({ field, space, matrixWorld }) {
      clock = field.clock
      emitter.setFromMatrixPosition(matrixWorld).applyMatrix4(space.fromWorld)
      let moved = !this.ready
      let ready = true
      for (let i = 0; i < followers.length; i++) {
        const end = followers[i]
        const { position, before } = end
        if (clock.elapsed !== last.time) for (let k = 0; k < 3; k++) before[k] = position[k]
        emitter.toArray(end.rest)
        moved = space.follow(end) || moved
        if (!this.ready) for (let k = 0; k < 3; k++) before[k] = position[k]
        ready &&= !!unwrap(end.follow)
      }
      last.time = clock.elapsed
      this.ready = ready
      return moved && ready
    },
    pin(point, origin, standing) {
      // Births are spread along the way that the ends came in this frame.
      const frame = clock.goal - last.time
      const share = standing || frame <= 0 ? 1 : Math.max(0, Math.min(1, (point.time - last.time) / frame))
      for (let i = 0; i < followers.length; i++) {
        const { at, position, before } = followers[i]
        const weight = at === 0 ? 1 - point.along : point.along
        point.x += weight * (before[0] + (position[0] - before[0]) * share - origin.x)
        point.y += weight * (before[1] + (position[1] - before[1]) * share - origin.y)
        point.z += weight * (before[2] + (position[2] - before[2]) * share - origin.z)
      }
    },
  }
}
