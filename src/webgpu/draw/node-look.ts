import type { LightingModel, Mesh, Node, WebGPURenderer } from 'three/webgpu'
import type { MaterialOverride } from '../../render/feature.js'
import type { Bool, Float, Mat3, Mat4, Vec2, Vec3, Vec4 } from '../../tsl/types.js'
import type { Instance, Particle } from './particle.js'
import type { ShaderInputs } from './shader-inputs.js'

export interface Placing {
  /** Along the particle's own axes. It may be assigned to. */
  size: Vec3
  /** From the config's space, and what that does to lengths. */
  toView: Mat4
  scale: Float
  /** Those that a `FRAMED` particle keeps, if not the space's own, and how an `ORIENTED` one is turned within its facing. */
  axes?: Mat3
  orientation?: Mat3
}

/** A vertex, in view space. */
export interface Placed {
  place: Vec3
  normal: Vec3
  uv: Vec2
  /** What it is placed round. Default: the particle. */
  centre?: Vec3
}

/** The parts of the material that a look may set. With a `lightingModel` it takes the scene's lights. */
export interface MaterialNodes {
  normalNode?: Vec3
  alphaTestNode?: Node<'float'>
  lightingModel?(): LightingModel
  /** The final, premultiplied colour, in place of all but the opacity. */
  output?(opacity: Float): Vec4
}

/** The nodes of a particle material. */
export interface Graph extends MaterialNodes {
  flags: ShaderInputs['flags']
  /** In the mesh's frame, which is what three's shadows and lights work from. */
  position: Vec3
  /** In view space, which holds even when the mesh is scaled to nothing. */
  place: Vec3
  /** The colour, and what the fades multiply its alpha by. A shadow does without those. */
  color: Vec4
  opacity: Float
  /** The alpha of a `MAP_RAW`, which is kept out of `color`. */
  cover?: Float
  /** The opacity below which a `CUTOUT` draws nothing. */
  cutoff?: Float
  /** Which fragments go into a shadow map. It holds one depth, so opacity is dithered, for its filter to smooth. */
  casts: Bool
}

/**
 * What a look adds on a `WebGPURenderer`: the `look` that a feature's `tsl.ts` exports. The hooks are those of
 * `GlslCode`, in the same order. They run while a shader is built, which then serves every field with the same flags.
 */
export interface NodeLook {
  /** Under the flag `OWN_INSTANCES`. */
  instance?(inputs: ShaderInputs): Instance
  displace?(particle: Particle, inputs: ShaderInputs): void
  /** May assign to the particle's `turned`. */
  spin?(particle: Particle, inputs: ShaderInputs): void
  particle?(particle: Particle, inputs: ShaderInputs): void
  frame?(particle: Particle, inputs: ShaderInputs): void
  size?(size: Vec3, particle: Particle, inputs: ShaderInputs): void
  view?(toView: Mat4, particle: Particle, inputs: ShaderInputs): Mat4
  axes?(placing: Placing, particle: Particle, inputs: ShaderInputs): void
  placement?(particle: Particle, placing: Placing, inputs: ShaderInputs): Placed
  /** It may replace `placed.uv`. */
  vertex?(particle: Particle, placed: Placed, inputs: ShaderInputs): void

  uv?(uv: Vec2, inputs: ShaderInputs): Vec2
  texel?(uv: Vec2, inputs: ShaderInputs): Vec4
  shape?(uv: Vec2, inputs: ShaderInputs): Float
  picture?(texel: Vec4, inputs: ShaderInputs): Vec4
  color?(color: Vec4, uv: Vec2, inputs: ShaderInputs): Vec4
  /** In place of GLSL's `light`. */
  material?(inputs: ShaderInputs): MaterialNodes
  /** What multiplies the opacity at a place in view space. Shadows do without it. */
  fade?(place: Vec3, inputs: ShaderInputs): Float

  /** After each change, for a look with a `materialOverride`: gives the mesh another material, made with the nodes of its own. */
  overrideMaterial?(mesh: Mesh, materialOverride: MaterialOverride, graph: Graph): void

  /** What this renderer cannot do of it. */
  warning?(flags: ShaderInputs['flags'], renderer: WebGPURenderer): string | false | undefined
}
