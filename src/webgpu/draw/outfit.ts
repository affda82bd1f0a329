import type { DataTexture, Texture } from 'three/webgpu'
import type { ViewHost } from '../../render/field-view.js'
import { shareCurves } from '../../render/look/curve-texture.js'
import { aspectOf, hasCurves, isSolid, writesDepth } from '../../render/look/features.js'
import { planFlipbook, type FlipbookPlan } from '../../render/look/flipbook.js'
import { GeometryHolder } from '../../render/look/geometry-holder.js'
import type { Share } from '../../render/look/share.js'
import { SheetHolder } from '../../render/look/sheet-holder.js'
import type { Sheet } from '../../render/look/sheet.js'
import type { FieldBounds } from '../../render/particles/field-bounds.js'
import type { ParticleMesh } from '../../render/particles/particle-mesh.js'
import type { GpuField } from '../gpu-field.js'
import { featuresOf } from './features.js'
import { graphFor, type NodeExtension } from './graph.js'
import type { ParticleNodeMaterial } from './particle-node-material.js'

export type NodeMesh = ParticleMesh<ParticleNodeMaterial>

/** Keeps the materials, geometries and textures of a field's two meshes in line with its config. */
export class Outfit {
  aspect = 1
  sheet?: Texture
  flipbook?: FlipbookPlan
  private readonly sheets: SheetHolder
  private readonly geometries: GeometryHolder
  private curveShare?: Share<DataTexture>
  /** What all was last made from. */
  private readonly inputs: unknown[] = []

  constructor(
    private readonly field: GpuField,
    host: ViewHost,
    private readonly parts: { body: NodeMesh; ribbons: NodeMesh; bounds: FieldBounds },
  ) {
    this.sheets = new SheetHolder(field, host)
    this.geometries = new GeometryHolder(parts.body, parts.ribbons)
  }

  get curves(): Texture | undefined {
    return this.curveShare?.value
  }

  /** Once a frame. It does nothing while nothing changes. */
  update(storage: boolean, extension?: NodeExtension): void {
    const { field, curveShare } = this
    const { body, ribbons, bounds } = this.parts
    const { config } = field
    const sheet = this.sheets.update(config.texture)
    this.sheet = sheet?.texture
    const changes =
      this.note(0, config) +
      this.note(1, this.sheet) +
      this.note(2, sheet?.aspect) +
      this.note(3, field.closedForm) +
      this.note(4, field.remote) +
      this.note(5, extension)
    if (changes === 0) return
    if (config.shader)
      field.warn(
        'shader is GLSL, which a WebGPURenderer cannot run, so it is not applied; give TSL in the nodes prop',
      )

    this.geometries.update(config)
    this.paint(body, storage, extension, sheet)
    body.material.depthWrite = writesDepth(config)
    body.material.transparent = !isSolid(config)
    if (config.trail) this.paint(ribbons, storage, extension)
    this.aspect = aspectOf(config, sheet?.aspect)
    this.flipbook = config.flipbook ? planFlipbook(config.flipbook) : undefined
    bounds.configure(config, this.aspect, this.geometries.radius)
    this.curveShare = hasCurves(config) ? shareCurves(config) : undefined
    curveShare?.release()
  }

  dispose(): void {
    for (const { geometry, material } of [this.parts.body, this.parts.ribbons]) {
      material.dispose()
      geometry.dispose()
    }
    this.sheets.dispose()
    this.curveShare?.release()
    this.curveShare = undefined
    this.inputs.length = 0
  }

  private note(index: number, input: unknown): number {
    return this.inputs[index] === (this.inputs[index] = input) ? 0 : 1
  }

  private paint(mesh: NodeMesh, storage: boolean, extension?: NodeExtension, sheet?: Sheet): void {
    const features = featuresOf(this.field, storage, mesh === this.parts.ribbons, sheet)
    mesh.material.configure(graphFor(features, sheet?.texture, extension), features, this.field.config)
  }
}
