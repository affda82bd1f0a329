import { float, varyingProperty, vec2, vec4 } from 'three/tsl'
import type { Camera, Material, Mesh, Texture, TextureNode } from 'three/webgpu'
import type { Uniform } from '../../render/feature.js'
import { CURVE_SAMPLES, curveRows, type CurveRow } from '../../render/look/curve-texture.js'
import type { DrawData } from '../../render/particles/draw-data.js'
import type { Backend } from '../../simulation/backend.js'
import type { Field } from '../../simulation/field.js'
import type { Attribute } from '../../simulation/pool/attributes.js'
import { random } from '../../tsl/random.js'
import type { Float, Vec2, Vec3, Vec4 } from '../../tsl/types.js'
import { Uniforms } from '../../tsl/uniforms.js'
import { reader, type Readable, type Reader } from './node-buffer.js'

/** What the shader of one mesh reads at each draw. */
export interface MeshState {
  readonly view: {
    readonly field: Field<Backend>
    readonly data: DrawData<Readable>
    /** Called before each uniform is read, with the scene's `overrideMaterial`. */
    beforeDraw(camera: Camera, override: Material | null): void
  }
  /** Those of its looks. */
  readonly uniforms: Record<string, Uniform>
}

/** Fields that look alike share one shader, which finds the state of the mesh that it is drawing here, also by its geometry and material. */
export const meshStates = /* @__PURE__ */ new WeakMap<object, MeshState>()

/** The particle's key, in both stages of a shader that is `KEYED`. */
export const sharedKey = /* @__PURE__ */ varyingProperty('uint', 'vKitKey')

/** Where a fragment lies on its particle, before any look's `uv`. */
export const vertexUv = /* @__PURE__ */ varyingProperty('vec2', 'vKitUv')

/** All that makes one particle shader differ from another. No uniform's number is part of it. */
export interface ShaderVariant {
  flags: Readonly<Record<string, boolean>>
  /** What `kitCurves` holds. */
  curves: readonly CurveRow[]
  /** The features' values, and those of them that are in the `extra` buffer. */
  values: readonly Attribute[]
  stored: readonly Attribute[]
  /** Whether buffers are storage buffers, and not textures. */
  storage: boolean
}

/** Gives a look's TSL its flags, and its uniforms and curves by the names that it declared. */
export class ShaderInputs {
  readonly flags: ShaderVariant['flags']
  /** For a uniform that only the TSL needs. */
  readonly state = new Uniforms<MeshState>(({ object, camera, scene }) => {
    const mesh = object as Mesh
    const state = meshStates.get(mesh)
    if (!state) {
      // A plain mesh that was given the geometry or the material, as by drei's `Clone`, draws nothing.
      mesh.count = 0
      return meshStates.get(mesh.material) ?? meshStates.get(mesh.geometry)!
    }
    state.view.beforeDraw(camera!, scene!.overrideMaterial)
    return state
  })
  private readonly made = new Map<string, unknown>()

  /** `textures` stand in until the first draw, and settle each one's type in the shader. */
  constructor(
    readonly variant: ShaderVariant,
    private readonly textures: Record<string, Texture>,
  ) {
    this.flags = variant.flags
  }

  float(name: string): Float {
    return this.once(name, (uniform: Uniforms<number>) => uniform.float((value) => value))
  }

  vec2(name: string): Vec2 {
    return this.once(name, (uniform: Uniforms<number[]>) => uniform.vec2((value) => value))
  }

  vec3(name: string): Vec3 {
    return this.once(name, (uniform: Uniforms<number[]>) => uniform.vec3((value) => value))
  }

  vec4(name: string): Vec4 {
    return this.once(name, (uniform: Uniforms<number[]>) => uniform.vec4((value) => value))
  }

  texture(name: string): TextureNode {
    return this.once(name, (uniform: Uniforms<Texture>) =>
      uniform.texture(this.textures[name], (value) => value),
    )
  }

  /** Reads a `DataBuffer` by index. */
  buffer(name: string): Reader<'vec4'> {
    return this.once(name, (uniform: Uniforms<Readable>) => reader(uniform, 'vec4', this.variant.storage))
  }

  /** The same, for a buffer that is not one of the looks' uniforms. */
  reader<Type extends 'vec4' | 'uvec4'>(type: Type, find: (state: MeshState) => Readable): Reader<Type> {
    return reader(this.state.on(find), type, this.variant.storage)
  }

  curve(name: string, t: Float): Vec4 {
    const { curves } = this.variant
    const along = t
      .mul(CURVE_SAMPLES - 1)
      .add(0.5)
      .div(CURVE_SAMPLES)
    const { row, blends } = curves.find((each) => each.name === name)!
    const sample = (at: number): Vec4 =>
      this.texture('kitCurves')
        .sample(vec2(along, (at + 0.5) / curveRows(curves)))
        .level(float(0))
    if (!blends) return sample(row)
    const [x, y, z, w] = blends.map((channel) => this.random(channel))
    return sample(row).add(
      sample(row + 1)
        .sub(sample(row))
        .mul(vec4(x, y, z, w)),
    )
  }

  /** One of the particle's random values, in either stage, for a look that `needsKey`. */
  random(channel: number): Float {
    return random(sharedKey, channel)
  }

  private once<Value, Made>(name: string, make: (uniform: Uniforms<Value>) => Made): Made {
    if (!this.made.has(name))
      this.made.set(name, make(this.state.on(({ uniforms }) => uniforms[name] as Value)))
    return this.made.get(name) as Made
  }
}
