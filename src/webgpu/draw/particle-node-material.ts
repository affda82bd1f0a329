import { diffuseColor, dot, float, normalView, output, vec3, vec4 } from 'three/tsl'
import {
  CustomBlending,
  DoubleSide,
  EnvironmentNode,
  LightingModel,
  NodeMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type LightingModelDirectInput,
  type Node,
  type NodeBuilder,
} from 'three/webgpu'
import type { ResolvedConfig } from '../../config/schema.js'
import { setBlendFactors } from '../../render/look/blending.js'
import type { Vec3, Vec4 } from '../../tsl/types.js'
import type { Features } from './features.js'
import type { Graph } from './graph.js'

/** Bloom spreads one infinite or negative pixel into a square, so colour is kept within what a half float holds. */
const BRIGHTEST = 3e4
/** So much brighter than any fog that the share of it which is left is the share that the fog lets through. */
const PROBE = 1e5

/** What three's lights fill in, and its types leave out. */
interface Gathered {
  irradiance: Vec3
  /** Only older threes keep the environment's light apart. */
  iblIrradiance?: Vec3
  reflectedLight: { indirectDiffuse: Vec3 }
}

/** Lambert's law. Smoke lets light through, so on all but a mesh light wraps round to the far side, where a fifth is left. */
class ParticleLighting extends LightingModel {
  constructor(private readonly wraps: boolean) {
    super()
  }

  override direct({ lightDirection, lightColor, reflectedLight }: LightingModelDirectInput): void {
    const cosine = dot(normalView, lightDirection as Vec3)
    const shade = this.wraps ? cosine.mul(0.4).add(0.6) : cosine.clamp()
    ;(reflectedLight.directDiffuse as Vec3).addAssign(
      diffuseColor.xyz.mul(lightColor as Vec3).mul(shade.div(Math.PI)),
    )
  }

  override indirect(builder: NodeBuilder): void {
    const { irradiance, iblIrradiance, reflectedLight } = builder.context as Gathered
    reflectedLight.indirectDiffuse.addAssign(
      diffuseColor.xyz.mul(irradiance.add(iblIrradiance ?? 0)).div(Math.PI),
    )
  }
}

/** The material of particles and of their trails. three takes a material's plain fields into its cache key. */
export class ParticleNodeMaterial extends NodeMaterial {
  private mode: ResolvedConfig['blending'] = 'normal'
  private wraps = true
  private graph?: Graph

  constructor() {
    super()
    this.side = DoubleSide
    this.blending = CustomBlending
    this.blendSrcAlpha = OneFactor
    this.blendDstAlpha = OneMinusSrcAlphaFactor
    this.transparent = this.forceSinglePass = true
    this.depthWrite = false
  }

  configure(graph: Graph, { lit, body }: Features, { blending, depthTest }: ResolvedConfig): void {
    this.depthTest = depthTest
    if (graph === this.graph && blending === this.mode) return
    this.graph = graph
    this.mode = blending
    this.wraps = body !== 'mesh'
    this.lights = lit
    this.positionNode = graph.position
    this.colorNode = graph.surface
    this.opacityNode = graph.opacity
    this.normalNode = lit ? graph.normal : null
    this.alphaTestNode = body === 'mesh' ? float(0.004) : null
    this.maskShadowNode = graph.casts
    setBlendFactors(this, blending)
    this.needsUpdate = true
  }

  override setupPositionView(): Node {
    return this.graph!.place
  }

  override setupLightingModel(): LightingModel {
    return new ParticleLighting(this.wraps)
  }

  override setupEnvironment(builder: NodeBuilder): EnvironmentNode | null {
    const { environmentNode } = builder as NodeBuilder & { environmentNode: Node | null }
    return environmentNode ? new EnvironmentNode(environmentNode) : null
  }

  /**
   * Fog hides what adds or multiplies; it does not tint it. The result is premultiplied, and its alpha is what covers
   * the page behind a transparent canvas: the light that was added, or the light that was taken away.
   */
  override setupOutput(builder: NodeBuilder, given: Node): Node {
    const color = (given as Vec4).clamp(vec4(0), vec4(vec3(BRIGHTEST), 1)).toVar()
    const { fogNode } = builder as NodeBuilder & { fogNode: Vec4 | null }
    if (fogNode && this.fog) {
      output.assign(this.mode === 'normal' ? color : vec4(PROBE))
      if (this.mode === 'normal') color.assign(fogNode)
      else color.w.mulAssign(fogNode.x.div(PROBE))
    }
    const light = color.xyz.mul(color.w).toConst()
    if (this.mode === 'normal') return vec4(light, color.w)
    if (this.mode === 'additive') return vec4(light, light.x.max(light.y).max(light.z).clamp())
    const filter = light.add(color.w.oneMinus()).toConst()
    return vec4(
      filter,
      dot(filter, vec3(1 / 3))
        .oneMinus()
        .clamp(),
    )
  }
}
