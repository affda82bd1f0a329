import { Matrix4, Quaternion, Vector3 } from 'three'
import { checkAgreement } from '../../config/agreement.js'
import { emitEntries, type EmitOverrides } from '../../config/emit.js'
import { withDefaults } from '../../config/resolve.js'
import { number } from '../../values/numbers.js'
import { read, readGiven } from '../../values/structure.js'
import { transform } from '../motion/space.js'
import { SpawnBatch, MANUAL } from './batch.js'
import { SpawnParams } from './spawn-params.js'
import type { Source } from './source.js'

const countSchema = number({ min: 0, max: 1e30 })
const UP = new Vector3(0, 1, 0)
const matrix = new Matrix4()
const origin = new Vector3()
const turn = new Quaternion()
const scale = new Vector3()

/** Turns a pose so that its +y lies along a direction, keeping its place and scale. */
export function aimPose(pose: Float64Array, direction: Vector3): void {
  matrix.fromArray(pose).decompose(origin, turn, scale)
  pose.set(matrix.compose(origin, turn.setFromUnitVectors(UP, direction.normalize()), scale).elements)
}

/** Births on demand, at the field's present moment. Throws on a bad value, having changed nothing. */
export function emit(source: Source, count: number, overrides: EmitOverrides = {}): void {
  const { field } = source
  const { fromWorld } = field.space
  const wanted = Math.floor(read(countSchema, count, 'count'))
  const { position, direction, spread, ...birth } = readGiven(emitEntries, overrides)
  const config = withDefaults({ ...source.given, ...birth })
  checkAgreement(config)

  const batch = new SpawnBatch(new SpawnParams({ ...config, shape: birth.shape ?? source.config.shape }, source.params))
  const { sampler } = batch.params
  const pose = batch.from
  pose.set(
    birth.shape && sampler.matrixWorld
      ? matrix.multiplyMatrices(fromWorld, sampler.matrixWorld).elements
      : source.pose.target,
  )
  if (position) {
    pose.set(position, 12)
    transform(pose, 12, fromWorld, 1)
  }
  if (direction) aimPose(pose, new Vector3(...direction).transformDirection(fromWorld))
  if (birth.velocity) batch.velocityFrame = new Float64Array(fromWorld.elements)
  if (spread !== undefined || (direction && config.shape.type !== 'cone'))
    batch.spread = Math.min(spread ?? 0, Math.PI)
  batch.carried = source.pose.velocity
  batch.stream = source.streams[MANUAL]
  batch.first = source.emitted
  batch.count = Math.min(wanted, 2 ** 31)
  batch.time = field.clock.elapsed
  batch.owner = 2 * source.index
  source.emitted += batch.count
  source.played = true
  field.spawnNow(batch)
}
