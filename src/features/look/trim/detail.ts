import { BufferAttribute, BufferGeometry } from 'three'
import type { ResolvedConfig } from '../../../config/schema.js'
import type { Viewer } from '../../../render/feature.js'
import type { FieldBounds } from '../../../render/particles/field-bounds.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import { endsOf } from '../../../values/between.js'
import { sampleCurve } from '../../../values/curves.js'
import { MARGIN } from './glsl.js'

/** An octagon has four more vertices and triangles than a quad. It is used where it spares this many pixels. */
const MIN_SAVING = 400
/** The particles whose sizes stand for all. */
const SAMPLES = 4

const QUAD_INDICES = [0, 1, 2, 2, 1, 3]
/** A square in the middle and four ears, which has the shortest edges inside. */
const OCTAGON_INDICES = [0, 2, 4, 0, 4, 6, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0]

/** A unit square, whose z is 0, and the octagon round its disc, whose z is 1. */
function createGeometry(): BufferGeometry {
  const [a, b] = [0.5, Math.tan(Math.PI / 8) / 2]
  const square = [-a, -a, 0, a, -a, 0, -a, a, 0, a, a, 0]
  const half = [a, b, 1, b, a, 1, -b, a, 1, -a, b, 1]
  const positions = [...square, ...half, ...half.map((value, i) => (i % 3 < 2 ? -value : value))]
  return new BufferGeometry()
    .setIndex([...QUAD_INDICES, ...OCTAGON_INDICES.map((index) => 4 + index)])
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
}

function meanSquare({ sizeOverLife, lifetime }: ResolvedConfig): number {
  if (!sizeOverLife || lifetime[0] === Infinity) return 1
  const sizes = endsOf(sizeOverLife).flatMap((keys) =>
    [0.1, 0.3, 0.5, 0.7, 0.9].map((t) => sampleCurve(keys, t)),
  )
  return sizes.reduce((sum, size) => sum + size * size, 0) / sizes.length
}

interface Outlined {
  readonly ready: boolean
  /** The share of the quad that the octagon covers. */
  readonly coverage: number
}

/** Chooses between quads and octagons for a field, by how large its particles look. One shader draws both. */
export class Detail {
  readonly geometry = createGeometry()
  private outlined?: Outlined
  /** The mean area of a particle of size 1. */
  private area = 0.5

  /** With nothing `outlined`, it keeps to quads. */
  configure(config: ResolvedConfig, aspect: number, outlined?: Outlined): void {
    this.outlined = outlined
    this.area = meanSquare(config) / aspect
    this.use(false)
  }

  choose(pool: Pool, bounds: FieldBounds, viewer: Viewer): void {
    this.use(!!this.outlined?.ready && pool.span > 0 && this.pays(pool, bounds, viewer))
  }

  dispose(): void {
    this.geometry.dispose()
  }

  private use(octagons: boolean): void {
    const { drawRange } = this.geometry
    drawRange.start = octagons ? QUAD_INDICES.length : 0
    drawRange.count = (octagons ? OCTAGON_INDICES : QUAD_INDICES).length
  }

  /** It takes the particles to be as far away as the corners of their box are, on average. */
  private pays(pool: Pool, { extent, local }: FieldBounds, { camera, height, field }: Viewer): boolean {
    let squares = 0
    for (let i = 0; i < SAMPLES; i++)
      squares += pool.columns.size[pool.slotAt(Math.floor(((i + 0.5) * pool.span) / SAMPLES))] ** 2
    const toWorld = field.matrixWorld.elements
    const eye = camera!.matrixWorld.elements
    let scale = local ? 0 : 1
    let spread = 0
    let distance = 0
    for (let axis = 0; axis < 3; axis++) {
      let centre = local ? toWorld[12 + axis] : (extent[axis] + extent[3 + axis]) / 2
      for (let from = 0; local && from < 3; from++) {
        centre += (toWorld[4 * from + axis] * (extent[from] + extent[3 + from])) / 2
        scale += toWorld[4 * from + axis] ** 2 / 3
      }
      spread += (extent[3 + axis] - extent[axis]) ** 2 / 4
      distance += (centre - eye[12 + axis]) ** 2
    }
    const projection = camera!.projectionMatrix.elements
    const depthSquared = projection[15] === 1 ? 1 : distance + spread * scale
    const pixels =
      (((squares / SAMPLES) * this.area * scale) / depthSquared) * ((projection[5] * height) / 2) ** 2
    return pixels - (Math.sqrt(pixels * this.outlined!.coverage) + 2 * MARGIN) ** 2 > MIN_SAVING
  }
}
