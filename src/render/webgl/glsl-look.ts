import type { Camera, Mesh, Scene, ShaderMaterial, Vector4, WebGLRenderer } from 'three'
import type { Keep } from '../look/resources.js'

/** The code of a look, by the place in the shader where it goes. Each is in the order of the features' stages, and then of their names. */
export interface GlslCode {
  /** Varyings, and whatever else both stages need. */
  declarations?: string

  /** Functions for the vertex stage, in which each of the feature's `values` is `kitValues.name`. */
  vertexDeclarations?: string
  /** Statements that change `Particle particle` as the feature's `Displacement` does. They run by its `stage`. */
  displace?: string
  /** Statements that may change `float turned`, the seconds of its spin that the particle has turned by: at first its age. */
  spin?: string
  /** Statements that may change `Particle particle`, after the curves. */
  particle?: string
  /** Statements that choose the part of the picture to show, once the particle is settled and before it is placed. */
  frame?: string
  /** Statements that may change `vec3 size`, the particle's size along its own axes. */
  size?: string
  /** Statements that may change `mat4 toView`, which takes the particle to view space. */
  view?: string
  /**
   * Statements that may change `mat3 axes`, those that a `FRAMED` particle keeps in the config's space, and
   * `mat3 orientation`, how an `ORIENTED` one is turned within its facing. They have what `placement` has.
   */
  axes?: string
  /**
   * A primitive's statements that set `vKitPlace` and `vec3 viewNormal`, both in view space, and `vKitUv`. They have
   * `particle`, `size`, `mat4 toView` from the config's space, and `float scale`, what that does to lengths.
   */
  placement?: string
  /** Statements that run once the vertex is placed, to set varyings. They may change `vKitUv`. */
  vertex?: string

  fragmentDeclarations?: string
  /** Statements that may change `vec2 uv`, before the texture is sampled. */
  uv?: string
  /** An expression for the sample of `kitMap` at `uv`, in place of the plain one. */
  texel?: string
  /** A primitive's expression for its opacity at `uv` where there is no texture. Default 1. */
  shape?: string
  /** Statements that may change `vec4 texel`, the linear colour and alpha of the picture, before it is tinted. */
  picture?: string
  /** Statements that may change `vec4 diffuseColor`, which is linear with straight alpha. They run in this order. */
  color?: string
  light?: string
  fade?: string
  /** Statements that may replace `gl_FragColor`, which is encoded and premultiplied. */
  output?: string
}

export type BeforeDraw = (scene: Scene, camera: Camera, viewport: Vector4) => void

export interface DressContext<Of> {
  renderer: WebGLRenderer
  keep: Keep
  /** Gives a material the shaders and the uniforms of these looks. */
  setUp(material: ShaderMaterial, looks: Of[], flags?: Record<string, boolean>): void
  warn(message: string): void
}

/** What a look adds on a `WebGLRenderer`. */
export interface GlslLook extends GlslCode {
  /** Whether the shader of a shadow map does without the whole look. */
  skipInShadows?: boolean
  /** After each change, once the mesh has its own materials: may give it others. `looks` are all the mesh's. */
  overrideMaterial?<Of extends { name?: string; glsl?: GlslLook }>(
    mesh: Mesh,
    looks: Of[],
    context: DressContext<Of | { glsl: GlslLook }>,
  ): void
  /** After each change: sets up the material, whose `defines` are the flags, and may return what must be done just before each draw. */
  setUp?(material: ShaderMaterial, renderer: WebGLRenderer, keep: Keep): BeforeDraw | void
}
