import { Discard, dot, output, vec3, vec4 } from 'three/tsl'
import {
  Color,
  EnvironmentNode,
  NodeMaterial,
  type LightingModel,
  type Node,
  type NodeBuilder,
} from 'three/webgpu'
import { blank } from '../../render/copies.js'
import { initBlending } from '../../render/look/blending.js'
import type { Vec4 } from '../../tsl/types.js'
import { sceneNode } from '../three-internals.js'
import type { Graph } from './node-look.js'

/** Bloom spreads one infinite or negative pixel into a square, so colour is kept within what a half float holds. */
const BRIGHTEST = 3e4
/** So much brighter than any fog that the share of it which is left is the share that the fog lets through. */
const PROBE = 1e5
/** A premultiplied colour is divided by its alpha while fog tints it, but by no less than this. */
const MIN_COVER = 1e-4

/** The material of particles. Each graph has nodes of its own, which is what tells three's shaders apart. */
export class ParticleNodeMaterial extends NodeMaterial {
  /** Unused, but `GLTFExporter` reads it of any material that is not a `ShaderMaterial`. */
  readonly color = new Color()
  private graph?: Graph

  constructor() {
    super()
    initBlending(this)
  }

  override clone(): this {
    return blank(new NodeMaterial()) as this
  }

  setGraph(graph: Graph): void {
    if (graph === this.graph) return
    this.graph = graph
    this.lights = !!graph.lightingModel
    this.positionNode = graph.position
    this.colorNode = graph.color
    this.opacityNode = graph.opacity
    this.normalNode = graph.normalNode ?? null
    this.alphaTestNode = graph.alphaTestNode ?? null
    this.maskShadowNode = graph.casts
    this.needsUpdate = true
  }

  override setupPositionView(): Node {
    return this.graph!.place
  }

  override setupLightingModel(): LightingModel {
    return this.graph!.lightingModel!()
  }

  override setupEnvironment(builder: NodeBuilder): EnvironmentNode | null {
    const environment = sceneNode(builder, 'environmentNode')
    return environment && new EnvironmentNode(environment)
  }

  /**
   * Fog hides what adds or multiplies; it does not tint it. The result is premultiplied, and its alpha is what covers
   * the page behind a transparent canvas: the light that was added, or the light that was taken away.
   */
  override setupOutput(builder: NodeBuilder, given: Node): Node {
    const color = (given as Vec4).clamp(vec4(0), vec4(vec3(BRIGHTEST), 1)).toVar()
    if (this.graph!.output) return this.graph!.output(color.w)
    const fogNode = sceneNode(builder, 'fogNode')
    const { flags, cover, cutoff } = this.graph!
    const { ADDITIVE, MULTIPLY, SCREEN, SUBTRACTIVE } = flags
    const covers = !ADDITIVE && !MULTIPLY
    if (cutoff) {
      Discard(color.w.lessThan(cutoff))
      color.w.assign(1)
    }
    if (cover) color.assign(vec4(color.xyz.div(cover.max(MIN_COVER)), color.w))
    if (fogNode && this.fog) {
      output.assign(covers ? color : vec4(PROBE))
      if (covers) color.assign(fogNode)
      else color.w.mulAssign(fogNode.x.div(PROBE))
    }
    if (cover) return vec4(color.xyz.mul(cover.max(MIN_COVER)), cover).mul(color.w)
    const shown = (SUBTRACTIVE ? color.xyz.clamp().oneMinus() : color.xyz).mul(color.w)
    const light = (SCREEN ? shown.clamp() : shown).toConst()
    if (covers) return vec4(light, color.w)
    if (ADDITIVE) return vec4(light, light.x.max(light.y).max(light.z).clamp())
    const filter = light.add(color.w.oneMinus()).toConst()
    return vec4(
      filter,
      dot(filter, vec3(1 / 3))
        .oneMinus()
        .clamp(),
    )
  }
}
