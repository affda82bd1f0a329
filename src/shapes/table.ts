import type * as v from 'valibot'
import { variant } from '../values/structure.js'
import type { Sampler } from './shape.js'
import { box } from './box.js'
import { cone } from './cone.js'
import { disc } from './disc.js'
import { hemisphere } from './hemisphere.js'
import { line } from './line.js'
import { mesh } from './mesh.js'
import { point } from './point.js'
import { points } from './points.js'
import { sphere } from './sphere.js'
import { torus } from './torus.js'

const shapeKinds = {
  point,
  line,
  box,
  sphere,
  hemisphere,
  cone,
  disc,
  torus,
  mesh,
  points,
}

type Schema = (typeof shapeKinds)[keyof typeof shapeKinds]['schema']
export type ShapeConfig = v.InferInput<Schema>
export type ResolvedShape = v.InferOutput<Schema>

export const shapeSchema: v.GenericSchema<ShapeConfig, ResolvedShape> = variant<Schema>('a shape', shapeKinds)

export function createSampler(config: ResolvedShape): Sampler {
  return shapeKinds[config.type].create(config as never)
}
