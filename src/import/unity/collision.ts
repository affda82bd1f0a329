import { Matrix3, Vector3 } from 'three'
import { vectorOf } from '../layer/frame.js'
import { isRandom, mean, varies } from '../layer/signal.js'
import { short } from '../layer/write-values.js'
import type { System } from './system.js'
import { readCurve } from './values.js'

/** The default of `maxKillSpeed`, which nothing reaches. */
const NO_SPEED_LIMIT = 10_000

export function convertCollision({ draft, fields, frame, tree }: System): void {
  const module = fields.module('CollisionModule')
  if (!module) return
  const planes = module.has('m_Planes')
    ? module.get('m_Planes').list()
    : [0, 1, 2, 3, 4, 5].map((i) => module.get(`plane${i}`))
  const values = [
    readCurve(module.get('m_Bounce', 'bounce'), 1),
    readCurve(module.get('m_Dampen', 'dampen')),
    readCurve(module.get('m_EnergyLossOnCollision', 'energyLossOnCollision')),
  ]
  const [bounce, dampen, lifeLost] = values.map((value) => Math.max(0, mean(value)))
  const kept = Math.max(0, 1 - dampen)
  const response = lifeLost >= 1 ? 'kill' : kept === 0 ? 'stop' : 'bounce'
  // At 45°, this friction takes the share `dampen` of the speed along the plane.
  const bouncing = {
    restitution: short(Math.min(1, bounce * kept), 3),
    friction: short(dampen / (1 + bounce * kept), 3),
  }
  const surface = response === 'bounce' ? bouncing : ({ response } as const)
  if (module.flag('type'))
    return draft.dropped(
      'CollisionModule',
      `It collides with the scene, which an effect does not hold. For a floor, add "colliders": [${JSON.stringify({ type: 'plane', ...surface })}].`,
    )
  const toSpace = frame.effectToSpace
  for (const plane of planes.filter(({ fileId }) => fileId)) {
    const node = tree.nodeOf(plane.target)
    if (!node) {
      draft.dropped('CollisionModule', 'One of its planes is not part of this effect.')
      continue
    }
    const normal = new Vector3(0, 1, 0).applyQuaternion(node.rotation)
    draft.add('colliders', {
      type: 'plane',
      position: vectorOf(new Vector3().setFromMatrixPosition(node.world).applyMatrix4(toSpace)),
      normal: vectorOf(normal.applyNormalMatrix(new Matrix3().getNormalMatrix(toSpace))),
      ...surface,
    })
  }
  if (!draft.config.colliders) return
  draft.set({ collisionRadius: Math.max(0, module.number('radiusScale')) })
  const note = (key: string, message: string): void => draft.approximated(`CollisionModule.${key}`, message)
  if (response === 'kill') return
  if (dampen > 0 && kept > 0) note('m_Dampen', 'Along the plane it is played as friction.')
  if (lifeLost > 0) note('m_EnergyLossOnCollision', 'A hit does not shorten a particle’s life.')
  if (bounce * kept > 1 || values.some((each) => varies(each) || isRandom(each)))
    note('m_Bounce', 'All particles bounce alike, and no faster than they came.')
  if (module.number('minKillSpeed') > 0 || module.number('maxKillSpeed', NO_SPEED_LIMIT) < NO_SPEED_LIMIT)
    note('minKillSpeed', 'A hit does not end a particle for its speed.')
}
