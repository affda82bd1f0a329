import { Matrix4, Quaternion, Vector3 } from 'three'
import type { GivenConfig } from '../../config/schema.js'
import { number, type Vec3 } from '../../values/numbers.js'
import { read } from '../../values/structure.js'
import { transform } from '../motion/space.js'
import { SpawnBatch } from './batch.js'
import type { Source } from './source.js'

type Overrides = GivenConfig & { position?: Vec3; direction?: Vec3; spread?: number; home?: Vec3 }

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

/** Describes births on demand, at the field's present moment. Throws on a bad value, having changed nothing. */
export function batchToEmit(source: Source, count: number, overrides: unknown = {}): SpawnBatch {
  const { kit, space, clock } = source.field
  const { fromWorld } = space
  const wanted = Math.floor(read(countSchema, count, 'count'))
  const { position, direction, spread, home, ...birth }: Overrides = kit.read(overrides, '', kit.emitEntries)
  const batch = new SpawnBatch(source.paramsWith(birth))
  const { sampler, config } = batch.params
  if (sampler !== source.params.sampler) sampler.refresh?.(source)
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
  if (home) transform((batch.home = new Float64Array(home)), 0, fromWorld, 1)
  if (direction) aimPose(pose, new Vector3(...direction).transformDirection(fromWorld))
  if (birth.velocity) batch.velocityFrame = new Float64Array(fromWorld.elements)
  if (spread !== undefined || (direction && config.shape.type !== 'cone'))
    batch.spread = Math.min(spread ?? 0, Math.PI)
  batch.carried = source.pose.velocity
  batch.count = Math.min(wanted, 2 ** 31)
  batch.time = clock.elapsed
  source.claim(batch)
  return batch
}
