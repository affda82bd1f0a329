import { Vector3, type Mesh, type WebGPURenderer } from 'three/webgpu'
import type { MeshSampler } from '../../shapes/mesh-sampler.js'
import type { ResolvedShape } from '../../shapes/table.js'
import type { Recipe } from '../../simulation/birth/recipe.js'
import { isMarked } from '../../values/leaf.js'
import { POINT_WIDTH, TRIANGLE_WIDTH } from '../kernels/shapes.js'
import { DeviceBuffer } from './device-buffer.js'
import { WordList } from './word-list.js'

export interface Table {
  offset: number
  /** Points or triangles. */
  count: number
  /** The last upload that it was wanted for. */
  used: number
}

/** A table that this many uploads have not wanted is dropped. */
const STALE = 600

const corner = /* @__PURE__ */ new Vector3()

function writePoints({ positions, colors }: ResolvedShape & { type: 'points' }, out: Float32Array): void {
  for (let i = 0; i < positions.length; i++) {
    const at = POINT_WIDTH * Math.floor(i / 3) + (i % 3)
    out[at] = positions[i]
    out[at + 3] = colors ? colors[i] : 1
  }
}

function writeTriangles(mesh: Mesh, totals: Float32Array, out: Float32Array): void {
  const { index } = mesh.geometry
  for (let triangle = 0; triangle < totals.length; triangle++) {
    const at = TRIANGLE_WIDTH * triangle
    out[at] = totals[triangle]
    for (let i = 0, vertex = 3 * triangle; i < 3; i++, vertex++)
      mesh.getVertexPosition(index?.getX(vertex) ?? vertex, corner).toArray(out, at + 1 + 3 * i)
  }
}

/** The points and triangles of a field's shapes, in one buffer. Each is sent once, or as often as it is posed. */
export class ShapeTables {
  buffer: DeviceBuffer
  private readonly list = new WordList()
  private readonly tables = new Map<object, Table>()
  private uploads = 0
  private changed = false

  constructor(renderer: WebGPURenderer) {
    this.buffer = new DeviceBuffer(renderer, 0)
  }

  /** Undefined for a shape that needs none. */
  find({ config: { shape }, sampler }: Recipe): Table | undefined {
    if (shape.type !== 'points' && shape.type !== 'mesh') return undefined
    const { mesh, totals } = sampler as MeshSampler
    const posed = !!mesh && (isMarked(mesh, 'isSkinnedMesh') || !!mesh.morphTargetInfluences)
    const count = mesh ? totals.length : sampler.size!
    const width = mesh ? TRIANGLE_WIDTH : POINT_WIDTH
    // A geometry's totals are made once, so they stand for the geometry.
    const key = mesh && !posed ? totals : sampler
    let table = this.tables.get(key)
    if (table?.count !== count) {
      table = { offset: this.list.claim(count * width), count, used: -1 }
      this.tables.set(key, table)
    }
    if (table.used < 0 || (posed && table.used < this.uploads)) {
      const out = this.list.floats.subarray(table.offset)
      if (shape.type === 'points') writePoints(shape, out)
      else writeTriangles(mesh!, totals, out)
      this.changed = true
    }
    table.used = this.uploads
    return table
  }

  /** Offsets that `find` gave hold until the births after this have run. */
  upload(): void {
    const { list, tables } = this
    if (this.changed) {
      this.buffer = this.buffer.atLeast(4 * list.length)
      this.buffer.write(list.words, 0, list.length)
    }
    this.changed = false
    if (++this.uploads % STALE > 0) return
    if (![...tables.values()].some(({ used }) => used < this.uploads - STALE)) return
    tables.clear()
    list.length = 0
  }
}
