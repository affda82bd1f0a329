import {
  LinearFilter,
  NearestFilter,
  OneFactor,
  OneMinusSrcAlphaFactor,
  Texture,
  UniformsLib,
  UniformsUtils,
  Vector2,
  Vector4,
  type Camera,
  type WebGLRenderer,
} from 'three'
import { admit } from '../../render/copies.js'
import { createQuad } from '../../render/look/strip.js'
import { ParticleMesh } from '../../render/particles/particle-mesh.js'
import { DataTextureBuffer } from '../../render/webgl/data-texture-buffer.js'
import { ParticleMaterial } from '../../render/webgl/particle-material.js'
import { retire } from '../../render/webgl/spare-materials.js'
import { createSprite } from '../functions/sprite.js'
import { Particle } from '../world/particle.js'
import type { Population } from '../world/population.js'
import type { Surroundings } from '../world/surroundings.js'
import { packSprites, SPRITE_STRIDE } from './pack-sprites.js'
import { scrollOf } from './scroll.js'
import { fragmentShader, vertexShader } from './sprite-shader.js'

/** What all the views of one component share. It is read at each draw. */
export interface ViewContext {
  readonly surroundings: Surroundings
  /** How much of the last tick's move to show, from 0 to 1. */
  readonly blend: number
  readonly props: { smooth?: boolean; pixelated?: boolean; scroll?: { x: number; y: number } }
  report(error: unknown): void
}

/** Stands for "no edge" in the shader, where an infinity would not survive interpolation. */
const NO_EDGE = -1e9

/** Draws the particles of one definition in one call. */
export class PopulationView {
  readonly mesh: ParticleMesh<ParticleMaterial>
  renderer?: WebGLRenderer
  private packed = new Float32Array()
  private readonly sheet: Texture
  private readonly reader: Particle
  private readonly sprite = createSprite()
  private readonly uniforms
  /** Additive, YOff and the left edge apply to everything but the Smoke DrawFn. */
  private readonly standard: boolean
  private packedVersion = -1
  private count = 0

  constructor(
    readonly population: Population,
    image: ImageBitmap,
    private readonly context: ViewContext,
  ) {
    const { kind } = population
    this.reader = new Particle(kind, context.surroundings)
    this.standard = kind.draw.name !== 'Smoke'
    this.sheet = Object.assign(new Texture(image), {
      flipY: false,
      generateMipmaps: false,
      needsUpdate: true,
    })
    this.sheet.minFilter = LinearFilter
    this.uniforms = {
      clonkSprites: new DataTextureBuffer(this, 'MaxCount'),
      clonkSheet: { value: this.sheet },
      clonkImage: { value: new Vector4(kind.cell.width, kind.cell.height, image.width, image.height) },
      clonkView: { value: new Vector4() },
      clonkEdges: { value: new Vector2() },
    }
    const additive = this.standard && kind.definition.additive !== 0
    const material = new ParticleMaterial({ ...UniformsUtils.clone(UniformsLib.fog), ...this.uniforms })
    material.setValues({
      vertexShader,
      fragmentShader,
      defines: additive ? { ADDITIVE: '' } : {},
      blendSrc: OneFactor,
      blendDst: additive ? OneFactor : OneMinusSrcAlphaFactor,
      toneMapped: false,
    })
    const mesh = (this.mesh = new ParticleMesh(createQuad(), material))
    mesh.name = kind.definition.name
    mesh.frustumCulled = false
    // Sprites are packed this late so that they see all that any `useFrame` did to the world and its owners.
    material.onBeforeRender = (renderer, scene, camera, _geometry, object) => {
      if (!admit(object, mesh)) return
      this.renderer = renderer
      mesh.count = 0
      if (scene.overrideMaterial) return
      try {
        this.pack()
        this.face(camera)
        mesh.count = this.count
      } catch (error) {
        context.report(error)
      }
    }
  }

  dispose(): void {
    const { mesh, sheet, uniforms } = this
    for (const held of [mesh.geometry, mesh, sheet, uniforms.clonkSprites]) held.dispose()
    retire(this.renderer, mesh.material)
    mesh.removeFromParent()
  }

  private pack(): void {
    const { population } = this
    // Owners and registered draw functions can change the picture without a tick.
    const steady = population.owners.size === 0 && population.kind.draw.builtIn
    const sprites = this.uniforms.clonkSprites
    const { held } = population.ring
    if (this.packed.length < held * SPRITE_STRIDE)
      this.packed = new Float32Array(Math.max(64, Math.ceil(1.5 * held)) * SPRITE_STRIDE)
    const emptied = sprites.resize(this.packed.length / 4)
    if (steady && !emptied && this.packedVersion === population.version) return
    this.count = packSprites(population, this.reader, this.sprite, this.packed)
    sprites.write(0, (this.count * SPRITE_STRIDE) / 4, this.packed)
    this.packedVersion = population.version
  }

  private face(camera: Camera): void {
    const { sheet, uniforms, standard } = this
    const { surroundings, blend, props } = this.context
    const { parallaxity, yOff } = this.population.kind.definition
    const view = uniforms.clonkView.value
    view.x = view.y = 0
    view.z = blend
    view.w = props.smooth === false ? 1 : 0
    if (parallaxity[0] !== 100 || parallaxity[1] !== 100) {
      // The camera already applies the whole scroll, so parallax adds back the share that should not apply.
      const scroll = props.scroll ?? scrollOf(camera, this.mesh)
      view.x = scroll.x * (1 - parallaxity[0] / 100)
      view.y = scroll.y * (1 - parallaxity[1] / 100)
      if (view.w) view.set(Math.round(view.x), Math.round(view.y), 1, 1)
    }
    const edges = uniforms.clonkEdges.value
    edges.x = standard ? Math.max(surroundings.left, NO_EDGE) : NO_EDGE
    edges.y = standard ? Math.max(yOff || surroundings.top, NO_EDGE) : NO_EDGE
    const filter = props.pixelated ? NearestFilter : LinearFilter
    if (sheet.magFilter !== filter) Object.assign(sheet, { magFilter: filter, needsUpdate: true })
  }
}
