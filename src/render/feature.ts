import type {
  BufferGeometry,
  Camera,
  Intersection,
  Material,
  Matrix4,
  Mesh,
  Object3D,
  Raycaster,
  Scene,
  Side,
  Texture,
  WebGLRenderer,
} from 'three'
import type { TextureValue } from '../config/texture.js'
import type { CpuBackend } from '../simulation/cpu-backend.js'
import type { AnyField } from '../simulation/field.js'
import type { Attribute } from '../simulation/pool/attributes.js'
import type { Ring } from '../simulation/pool/ring.js'
import type { CurveChannels } from './look/curve-texture.js'
import type { Keep } from './look/resources.js'
import type { DataBuffer } from './particles/data-buffer.js'
import type { FieldBounds } from './particles/field-bounds.js'
import type { ParticleFrame } from './particles/particle-frame.js'
import type { Sampling, SpriteTexture } from './look/sprite-texture.js'
import type { Frameloop, ViewHost } from './field-view.js'
import type { GlslLook } from './webgl/glsl-look.js'

/** What drawing needs of a feature. */
export interface RenderFeature<Config = never> {
  /** After each change of config: what it adds to the drawing, or nothing while it is off. */
  look?(config: Config, context: LookContext): Look | false | null | undefined
  /** Whether its look's `primitive` is one more draw call beneath the particles, and does not replace their quads. */
  readonly ownMesh?: boolean
  /** After all the looks, where the particles are quads: may give a look to take the place of the `quad`'s. */
  reshapeQuad?(
    quad: Look,
    drawnWith: { looks: readonly Look[]; sprite?: SpriteTexture },
    config: Config,
    context: LookContext,
  ): Look | undefined
  /** For each view. With no feature that has one, sprites are painted and shaders linked the moment they are needed. */
  createLoader?(field: AnyField, viewer: Viewer, host: ViewHost): Loader
}

/** Decides when a view's slow work is done. */
export interface Loader {
  /** Takes over the `rows` that a painting has left. Once they are done, `show` brings its texture up to date. */
  paint(rows: Iterator<void>, show: () => void): void
  /** Just before a draw of `count` particles: whether it is to draw none. A `WebGLRenderer`'s main pass gives the rest. */
  holdsBack(camera: Camera, count: number, mesh?: Mesh, renderer?: WebGLRenderer, scene?: Scene): boolean
}

/** How the canvas sees a field in this frame. */
export interface Viewer {
  camera?: Camera
  /** In pixels. */
  height: number
  frameloop: Frameloop
  /** False from the mount until the first frame. */
  inFrame: boolean
  readonly field: AnyField
}

export interface LookContext {
  readonly keep: Keep
  /** Whether the field has ever had a play. */
  readonly hasPlays: boolean
  /** Loads a `texture` value under its path in the config. Undefined until there is a picture; `look` is then called again. */
  texture(name: string, value: TextureValue, sampling?: Sampling): SpriteTexture | undefined
  /** Whether any particle may have one of these values, from the config or from `emit`. `look` is called again when that changes. */
  uses(values: readonly Attribute[]): boolean
  /** For what a look has loaded by itself: has `look` called again, or tells the user why not. */
  readonly refresh: () => void
  readonly report: (error: unknown) => void
  /** `prop` is what a user would change to make it smaller. */
  createBuffer(prop: string): DataBuffer
}

/** Each that is truthy is a `#define` in GLSL, and true in TSL's `flags`. A change compiles a new shader. */
export type Flags = Record<string, unknown>

/** A `float`, a `vec2` to `vec4`, or a sampler. An array may be changed in place at any time. */
export type Uniform = number | readonly number[] | Texture | DataBuffer

/** What a feature adds to the drawing, on every renderer. Its TSL is the `look` that its folder's `tsl.ts` exports. */
export interface Look {
  flags?: Flags
  /** Both stages of both languages have them by these names, which start with `kit`. A change compiles nothing. */
  uniforms?: Record<string, Uniform>
  /** Each is `vec4 name(float t)` in GLSL, and `curve(name, t)` in TSL, in either stage, with the particle's own blend. */
  curves?: Record<string, CurveChannels>
  /** Float columns that the feature's module writes at birth. Shaders read them as they read its `values`. */
  attributes?: readonly Attribute[]
  glsl?: GlslLook
  /** With one, all the shader code of this look applies to that primitive alone. */
  primitive?: Primitive
  /** For a look whose `overrideMaterial` gives the particles another material. */
  materialOverride?: MaterialOverride

  /** Whether the shader needs `particle.velocity` of a stepped field. */
  needsVelocity?: boolean
  /** Whether its fragment stage calls `kitRandom`, or `random` of TSL's inputs. */
  needsKey?: boolean
  /** Whether the picture changes with time even while no particle moves. */
  animated?: boolean
  /** Whether it fades what would be opaque, which then writes no depth. */
  translucent?: boolean
  /** Whether it lowers opacity as a texture may: what writes depth still does, but is drawn with the transparent. */
  lowersOpacity?: boolean
  /** Whether it may put colour where the picture or the particle is clear, or counts on a quad's four corners. */
  needsWholeQuad?: boolean
  /** Which faces are drawn, in place of those that a mesh's primitive chooses. */
  side?: Side
  /** The most that it multiplies a particle's size by, for culling. */
  maxScale?: number
  /** Whether the particle's `texture` must tile. */
  repeats?: boolean
  /** Whether it is left out of the meshes of the features with `ownMesh`, such as a trail's. */
  particleOnly?: boolean
  /** Multiplies the texture's aspect, if only a part of the texture is shown. */
  aspectScale?: number

  /** Takes the place of the config's `blending`, for a look whose `output` is its own. */
  blending?: 'normal'
  /** Becomes a child of the field's mesh. Whoever made it takes it away. */
  child?: Object3D
  /** Whether its own mesh is all that is drawn of the particles. */
  hidesParticles?: boolean
  /** Copies of dead particles that it still draws. In shaders their slots count on from the pool's. */
  ended?(backend: CpuBackend): Ring | undefined
  /** Once a frame while the particles are on the CPU. It may widen the bounds, and write to its uniforms. */
  update?(backend: CpuBackend, bounds: FieldBounds, viewer: Viewer): void
  /** For each camera: writes the frame's stream to the buffer, in the order in which to draw it. */
  order?(frame: ParticleFrame, toView: Matrix4, buffer: DataBuffer): void
  /** Adds the particles that a ray hits, while they are on the CPU. */
  raycast?(target: RaycastTarget, raycaster: Raycaster, hits: Intersection[]): void
}

export interface RaycastTarget {
  mesh: Object3D
  backend: CpuBackend
  /** Whether the particles are in the mesh's frame, and not in the world's. */
  local: boolean
  /** Of the ball that stands for a particle of size 1. */
  radius: number
}

export interface MaterialOverride {
  /** Once a frame. `own` is the material that it stands in for, which is kept set up. */
  update(own: Material): void
}

/** What each particle is drawn as. The look's `placement` code puts its vertices in view space. */
export interface Primitive {
  geometry: BufferGeometry
  /** How far from its centre a particle of size 1 reaches. */
  radius: number
  /** How much further it reaches for each unit that `stretch` adds. Default 0. */
  stretchRadius?: number
  /**
   * Where it does not draw one instance for each particle. Its look then sets the flag `OWN_INSTANCES`, and says what
   * an instance is with GLSL's `kitReadInstance` and TSL's `instance`.
   */
  instances?: { readonly count: number }
  /** Default `DoubleSide`. */
  side?: Side
  /** Whether it hides what is behind it under normal blending. Default false. */
  opaque?: boolean
}
