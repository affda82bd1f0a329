import { Matrix4 } from 'three'
import type { ResolvedConfig } from '../config/schema.js'
import type { Field } from './field.js'
import { Laws } from './motion/laws.js'
import { transform } from './motion/space.js'
import { MASS, SIZE, STRIDE, VELOCITY } from './pool/layout.js'
import { fitCapacity } from './pool/room.js'
import { TrailHistory } from './pool/trail-history.js'

/** Values that do not alter the particles, so that changing them keeps the checkpoints. */
const HARMLESS_KEYS = ['time', 'timeScale', 'paused', 'shader']

/** Whether nothing needs every particle's position on the CPU at every step. */
function hasClosedForm(config: ResolvedConfig, laws: Laws): boolean {
  const watched =
    config.wrap ||
    config.trail ||
    config.sort === 'depth' ||
    config.subEmitters.some(({ on }) => on === 'update')
  return config.closedForm && laws.steady && !watched
}

/** Carries the living particles from one `space` to the other without moving them in the world. */
function changeSpace(field: Field): void {
  const { pool, matrixWorld, config } = field
  const matrix = config.space === 'world' ? matrixWorld : new Matrix4().copy(matrixWorld).invert()
  const scale = Math.cbrt(Math.abs(matrix.determinant()))
  pool.forEach((slot) => {
    transform(pool.motion.floats, slot * STRIDE, matrix, 1)
    transform(pool.motion.floats, slot * STRIDE + VELOCITY, matrix, 0)
    if (pool.homes) transform(pool.homes.floats, 3 * slot, matrix, 1)
    pool.record.floats[slot * STRIDE + SIZE] *= scale
  })
  pool.revision++
  field.refresh()
  field.sources.forEach((source) => source?.pose.arrive())
}

function fitHomes({ pool, laws, sources }: Field): void {
  const needed = laws.forces.some((force) => force.needsHomes)
  if (needed === !!pool.homes) return
  if (pool.homes) pool.removeColumn(pool.homes)
  const homes = (pool.homes = needed ? pool.addColumn(3) : undefined)
  if (!homes) return
  // Where a particle is stands in for where it was born; standing populations then draw their true homes.
  pool.forEach((slot) =>
    homes.floats.set(pool.motion.floats.subarray(slot * STRIDE, slot * STRIDE + 3), 3 * slot),
  )
  sources.forEach((source) => source?.standing.moveHomes())
}

/** Brings a field's laws and pool in line with its new config, moving no particle. */
export function reconfigure(field: Field, before: ResolvedConfig, guestsChanged: boolean): void {
  const { config, pool, trail } = field
  const changed = (key: string): boolean =>
    config[key as keyof ResolvedConfig] !== before[key as keyof ResolvedConfig]
  if (guestsChanged || Object.keys(config).some((key) => changed(key) && !HARMLESS_KEYS.includes(key)))
    field.disturb()

  let { laws } = field
  if (guestsChanged || ['forces', 'colliders', 'maxSpeed', 'maxSpeedOverLife'].some(changed)) {
    laws = new Laws(
      config,
      field.guests.map((guest) => guest.collider),
    )
    if (laws.stiffness > 0)
      pool.forEach(
        (slot) => (laws.lightest = Math.min(laws.lightest, pool.motion.floats[slot * STRIDE + MASS])),
      )
  }
  const closedForm = hasClosedForm(config, laws) ? laws.linear : undefined
  if (closedForm !== field.closedForm || changed('space')) {
    field.relaunch()
    pool.buryHoles()
  }
  field.laws = laws
  field.closedForm = closedForm
  if (changed('space')) changeSpace(field)
  fitHomes(field)

  if (
    config.trail?.length !== trail?.length ||
    config.trail?.segments !== trail?.segments ||
    changed('space')
  ) {
    if (trail) pool.removeColumn(trail.column)
    field.trail = config.trail
      ? new TrailHistory(pool, config.trail.length, config.trail.segments)
      : undefined
  }
  if (changed('capacity') && config.capacity !== undefined && config.simulate === 'cpu')
    fitCapacity(pool, config.capacity)
}
