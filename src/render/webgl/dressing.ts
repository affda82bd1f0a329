import { NoBlending, type DataTexture, type WebGLRenderer } from 'three'
import type { ResolvedConfig } from '../../config/schema.js'
import type { Field } from '../../simulation/field.js'
import type { ViewHost } from '../field-view.js'
import { shareCurves } from '../look/curve-texture.js'
import { aspectOf, hasCurves, isSolid, writesDepth } from '../look/features.js'
import { GeometryHolder } from '../look/geometry-holder.js'
import type { Share } from '../look/share.js'
import { SheetHolder } from '../look/sheet-holder.js'
import type { Sheet } from '../look/sheet.js'
import type { FieldBounds } from '../particles/field-bounds.js'
import type { ParticleMesh } from '../particles/particle-mesh.js'
import { bodyFlags, commonFlags } from './flags.js'
import { ParticleMaterial } from './particle-material.js'
import { shareSceneDepth, type SceneDepthShare } from './scene-depth.js'
import { writeLook, type Uniforms } from './uniforms.js'

export type DrawnMesh = ParticleMesh<ParticleMaterial>

const SHADOWS = [
  ['customDepthMaterial', false],
  ['customDistanceMaterial', true],
] as const

/** Keeps the materials, geometries and textures of a field's two meshes in line with its config. */
export class Dressing {
  sceneDepth?: SceneDepthShare
  private readonly sheets: SheetHolder
  private readonly geometries: GeometryHolder
  private curves?: Share<DataTexture>
  /** What they were last made for. */
  private config?: ResolvedConfig
  private sheet?: Sheet
  private sheetAspect?: number
  private closedForm = false
  private casts = false

  constructor(
    private readonly field: Field,
    host: ViewHost,
    private readonly uniforms: Uniforms,
    private readonly bounds: FieldBounds,
    private readonly mesh: DrawnMesh,
    private readonly ribbons: DrawnMesh,
  ) {
    this.sheets = new SheetHolder(field, host)
    this.geometries = new GeometryHolder(mesh, ribbons)
  }

  /** Once a frame. It does nothing while nothing changes. */
  update(renderer: WebGLRenderer): void {
    const { field, mesh } = this
    const sheet = this.sheets.update(field.config.texture)
    // Variance shadow maps draw the receivers too.
    const casts = mesh.castShadow || mesh.receiveShadow
    this.uniforms.kitSheet.value = sheet?.texture ?? null
    if (
      field.config === this.config &&
      sheet === this.sheet &&
      sheet?.aspect === this.sheetAspect &&
      !!field.closedForm === this.closedForm &&
      casts === this.casts
    )
      return
    this.config = field.config
    this.sheet = sheet
    this.sheetAspect = sheet?.aspect
    this.closedForm = !!field.closedForm
    this.casts = casts
    this.geometries.update(field.config)
    this.fitMaterials(field.config)
    this.fitUniforms(field.config, renderer)
  }

  dispose(): void {
    const { mesh, ribbons } = this
    for (const held of [mesh.geometry, mesh.material, ribbons.geometry, ribbons.material, this.sheets])
      held.dispose()
    for (const [key] of SHADOWS) mesh[key]?.dispose()
    this.curves?.release()
    this.sceneDepth?.release()
    this.config = this.curves = this.sceneDepth = undefined
  }

  private fitMaterials(config: ResolvedConfig): void {
    const { mesh } = this
    const common = commonFlags(config, this.closedForm)
    const body = { ...common, ...bodyFlags(config, this.sheet) }
    mesh.material.configure(body, config)
    mesh.material.depthWrite = writesDepth(config)
    mesh.material.transparent = !isSolid(config)
    if (config.trail) this.ribbons.material.configure({ ...common, TRAIL: true }, config)
    if (!this.casts) return
    for (const [key, POINT_SHADOW] of SHADOWS) {
      const material = (mesh[key] ??= new ParticleMaterial(mesh.material.uniforms)) as ParticleMaterial
      material.configure({ ...body, LIT: 0, DEPTH_FADE: 0, NEAR_FADE: 0, SHADOW: true, POINT_SHADOW }, config)
      material.blending = NoBlending
      material.depthTest = material.depthWrite = true
    }
  }

  private fitUniforms(config: ResolvedConfig, renderer: WebGLRenderer): void {
    const { uniforms, curves, sceneDepth } = this
    const aspect = aspectOf(config, this.sheetAspect)
    writeLook(uniforms, config, aspect)
    this.bounds.configure(config, aspect, this.geometries.radius)
    // The new are claimed before the old are let go, so that what stays the same is not made again.
    this.curves = hasCurves(config) ? shareCurves(config) : undefined
    this.sceneDepth = config.depthFade > 0 ? shareSceneDepth(renderer) : undefined
    curves?.release()
    sceneDepth?.release()
    uniforms.kitCurves.value = this.curves?.value ?? null
    uniforms.kitSceneDepth.value = this.sceneDepth?.value.texture ?? null
  }
}
