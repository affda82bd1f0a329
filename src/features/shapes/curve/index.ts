import { CatmullRomCurve3, Vector3, type Curve, type Vector2 } from 'three'
import * as v from 'valibot'
import { orderEntries, shapeEntries } from '../../../simulation/birth/shape-entries.js'
import { boolean } from '../../../values/choices.js'
import { leaf } from '../../../values/leaf.js'
import { readTriples, readVector, type Triples, type Vector } from '../../../values/numbers.js'
import { tagged } from '../../../values/structure.js'
import { defineShape } from '../../define.js'
import { CurveSampler } from './sampler.js'

type AnyCurve = Curve<Vector3> | Curve<Vector2>

const isCurve = (value: unknown): value is AnyCurve =>
  typeof (value as AnyCurve | null)?.getPoint === 'function'

function splineThrough(points: Triples, closed: boolean): AnyCurve {
  const vectors = Array.from({ length: points.length / 3 }, (_, i) => new Vector3().fromArray(points, 3 * i))
  return new CatmullRomCurve3(vectors, closed)
}

/** A path, by length; particles leave along it. */
export const curveShape = defineShape(
  'curveShape',
  tagged('curve', {
    /** Two or more places that a smooth path goes through, in units; or a three `Curve`. */
    points: leaf<Float32Array | readonly number[] | readonly Vector[] | AnyCurve, Triples | AnyCurve>(
      { kind: 'vectors' },
      'is not a list of two or more vectors, or a Curve',
      (value) => {
        if (isCurve(value)) return value
        const points = readTriples(value, readVector)
        return points && points.length >= 6 ? points : undefined
      },
    ),
    /** Join the last of the `points` to the first. Default false. */
    closed: v.optional(boolean(), false),
    ...orderEntries,
    ...shapeEntries,
  }),
  {
    create: ({ points, closed }) =>
      isCurve(points)
        ? new CurveSampler(points, 0)
        : new CurveSampler(splineThrough(points, closed), points.length / 3 - (closed ? 0 : 1)),
  },
)
