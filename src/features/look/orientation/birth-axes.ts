import { Vector3 } from 'three'
import { SPEED, VELOCITY } from '../../../math/random.js'
import type { Birth, Module, ModuleContext } from '../../../simulation/module.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import type { Pool } from '../../../simulation/pool/pool.js'

const columnsOf = (facing: string): Attribute[] =>
  [0, 1, 2, 3, 4, 5].map((i) => ({ name: `${facing}Axis${i}` }))

/**
 * By `facing`: the x and the y axis that each particle was born with, in the config's space. They need not be of unit
 * length, or square to each other. A particle from before that facing was chosen has zeros.
 */
export const BIRTH_AXES: Partial<Record<string, readonly Attribute[]>> = {
  fixed: /* @__PURE__ */ columnsOf('fixed'),
  direction: /* @__PURE__ */ columnsOf('direction'),
}

/** Within this of straight back, the shortest turn to a direction is taken to be about x. */
export const OPPOSITE = 1e-5

const x = /* @__PURE__ */ new Vector3()
const y = /* @__PURE__ */ new Vector3()
const direction = /* @__PURE__ */ new Vector3()
const axes = /* @__PURE__ */ new Float64Array(6)

/** Notes each particle's axes at its birth: the emitter's, or those turned until y lies along its direction. */
export class BirthAxes implements Module {
  private readonly pool: Pool
  private readonly attributes: readonly Attribute[]

  constructor(
    readonly facing: string,
    { pool }: ModuleContext,
  ) {
    this.pool = pool
    this.attributes = BIRTH_AXES[facing]!
  }

  born(birth: Birth): void {
    x.fromArray(birth.matrix, 0)
    y.fromArray(birth.matrix, 4)
    if (this.facing === 'direction' && this.findDirection(birth)) {
      y.normalize().add(direction)
      const cosinePlusOne = y.dot(direction)
      if (cosinePlusOne > OPPOSITE) x.addScaledVector(y, -x.dot(direction) / cosinePlusOne)
      y.copy(direction)
    }
    x.toArray(axes, 0)
    y.toArray(axes, 3)
    for (let i = 0; i < 6; i++) this.pool.column(this.attributes[i])!.floats[birth.slot] = axes[i]
  }

  redrawn(birth: Birth): void {
    for (let i = 0; i < 6; i++) if (this.pool.column(this.attributes[i])!.floats[birth.slot] !== 0) return
    this.born(birth)
  }

  /** A point's directions are random, so they count only with a `speed`. Else it is `velocity`, or the emitter's +y. */
  private findDirection({ batch, point, matrix }: Birth): boolean {
    const { shapeFeature, drawn } = batch.params
    const random = shapeFeature === 'pointShape' && batch.spread < 0 && drawn[SPEED] === 0
    const m = random ? (batch.velocityFrame ?? matrix) : matrix
    const dx = random ? drawn[VELOCITY] : point.dx
    const dy = random ? drawn[VELOCITY + 1] : point.dy
    const dz = random ? drawn[VELOCITY + 2] : point.dz
    direction.x = m[0] * dx + m[4] * dy + m[8] * dz
    direction.y = m[1] * dx + m[5] * dy + m[9] * dz
    direction.z = m[2] * dx + m[6] * dy + m[10] * dz
    return direction.normalize().lengthSq() > 0
  }
}
