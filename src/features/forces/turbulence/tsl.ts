import { ivec3, mix, storage, vec3 } from 'three/tsl'
import { StorageBufferAttribute } from 'three/webgpu'
import type { ForceTwin } from '../../../tsl/force.js'
import type { Float, Int, Vec3 } from '../../../tsl/types.js'
import { CURL_SAMPLES_PER_SWIRL, CURL_SIZE, curlVolume } from './curl-volume.js'
import { TURBULENCE_DRIFT, type turbulence } from './index.js'

let volume: StorageBufferAttribute | undefined

/** The offsets in the volume of the samples before and after a cell, along one axis. */
function ends(cell: Int, stride: number): Int[] {
  const wrapped = [cell, cell.add(1)].map((end) => end.bitAnd(CURL_SIZE - 1))
  return wrapped.map((end) => end.mul(stride).toConst())
}

const between = ([before, after]: Int[], share: Float, at: (end: Int) => Vec3): Vec3 =>
  mix(at(before), at(after), share)

export const force: ForceTwin<typeof turbulence> = (uniforms, { position, acceleration, timed }) => {
  const samples = storage((volume ??= new StorageBufferAttribute(curlVolume(), 4)), 'vec4').toReadOnly()
  const frequency = uniforms.float((config) => CURL_SAMPLES_PER_SWIRL / config.scale)
  const shift = TURBULENCE_DRIFT.map((drift) =>
    timed(({ speed }, time) => (drift * speed * time) % CURL_SIZE),
  )
  const drifted = position.mul(frequency).add(vec3(shift[0], shift[1], shift[2]))
  const point = drifted.toConst()
  const cell = ivec3(point.floor()).toConst()
  const within = point.fract().toConst()
  const [xs, ys, zs] = [ends(cell.x, 1), ends(cell.y, CURL_SIZE), ends(cell.z, CURL_SIZE ** 2)]
  const inRow = (row: Int): Vec3 => between(xs, within.x, (column) => samples.element(row.add(column)).xyz)
  const inLayer = (layer: Int): Vec3 => between(ys, within.y, (row) => inRow(layer.add(row)))
  acceleration.addAssign(between(zs, within.z, inLayer).mul(uniforms.float((config) => config.strength)))
}
