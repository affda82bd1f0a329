import { Box3, Matrix4 } from 'three'
import type { Displacement, DrawnParticle } from '../../../simulation/displacement.js'
import type { Birth, Module, ModuleContext } from '../../../simulation/module.js'
import { transform } from '../../../simulation/motion/space.js'
import { PlaySource } from '../../../simulation/plays/play-source.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import { ownerOf, sourceIndex } from '../../../simulation/pool/owner.js'

/** The index of the play's source, or 0 for a particle that is in the field's own frame. */
export const PLAY: Attribute = { name: 'play' }

const unmoved = /* @__PURE__ */ new Matrix4()
const whole = /* @__PURE__ */ new Box3()
const own = /* @__PURE__ */ new Box3()
const moved = /* @__PURE__ */ new Box3()

/**
 * Changes a box in the particles' own frames to one round its like in each frame that has any, or with `all` in every
 * frame. Returns the most that any of those multiplies a length by.
 */
export function boundPlays(box: Float64Array, { sources, pool }: ModuleContext, all = false): number {
  own.min.fromArray(box)
  own.max.fromArray(box, 3)
  whole.makeEmpty()
  let largestScale = 1
  let inPlays = 0
  for (let index = 1; index < sources.length; index++) {
    const source = sources[index]
    if (!(source instanceof PlaySource)) continue
    const count = pool.countOf(ownerOf(index, false)) + pool.countOf(ownerOf(index, true))
    inPlays += count
    if (all || count > 0) whole.union(moved.copy(own).applyMatrix4(source.toField))
    largestScale = Math.max(largestScale, source.toField.getMaxScaleOnAxis())
  }
  if (all || inPlays < pool.held) whole.union(own)
  whole.min.toArray(box)
  whole.max.toArray(box, 3)
  return largestScale
}

/** What a frame multiplies a particle's size by. */
export function meanScale({ elements: m }: Matrix4): number {
  let sum = 0
  for (let i = 0; i < 12; i += 4) sum += Math.sqrt(m[i] * m[i] + m[i + 1] * m[i + 1] + m[i + 2] * m[i + 2])
  return sum / 3
}

/** Takes the particles of each play from its own frame to the field's. */
export class PlayFrames implements Module, Displacement {
  readonly displacement = this
  /** The most that any play's frame multiplies a length by, as of the last `bound`. */
  largestScale = 1.5

  constructor(private readonly context: ModuleContext) {
    const { pool } = context
    pool.use([PLAY])
    pool.forEach((slot) => this.born({ slot }))
  }

  /** From the frame of the source with this index to the field's. */
  matrixOf(index: number): Matrix4 {
    const source = this.context.sources[index]
    return source instanceof PlaySource ? source.toField : unmoved
  }

  born({ slot }: Pick<Birth, 'slot'>): void {
    const { pool } = this.context
    const index = sourceIndex(pool.owner[slot])
    pool.column(PLAY)!.floats[slot] = this.matrixOf(index) === unmoved ? 0 : index
  }

  apply(particle: DrawnParticle): void {
    const matrix = this.matrixOf(this.context.pool.column(PLAY)!.floats[particle.slot] | 0)
    if (matrix === unmoved || particle.inOwnFrame) return
    particle.size *= meanScale(matrix)
    transform(particle.state, 0, matrix, 1)
    transform(particle.state, 3, matrix, 0)
  }

  bound(extent: Float64Array): void {
    this.largestScale = boundPlays(extent, this.context)
    extent[6] *= this.largestScale
  }

  /** Three rows for each source, in `rows` if that is long enough. */
  write(rows: Float32Array): Float32Array {
    const { length } = this.context.sources
    if (rows.length < 12 * length) rows = new Float32Array(24 * length)
    for (let index = 0; index < length; index++) {
      const m = this.matrixOf(index).elements
      for (let i = 0; i < 12; i++) rows[12 * index + i] = m[4 * (i & 3) + (i >> 2)]
    }
    return rows
  }

  dispose(): void {
    this.context.pool.drop([PLAY])
  }
}
