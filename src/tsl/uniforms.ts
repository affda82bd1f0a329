import { storage, texture, uniform } from 'three/tsl'
import {
  Matrix4,
  StorageBufferAttribute,
  Vector2,
  Vector3,
  Vector4,
  type NodeFrame,
  type StorageBufferNode,
  type Texture,
  type TextureNode,
} from 'three/webgpu'
import {
  ENDLESS,
  type Bool,
  type Float,
  type Mat4,
  type Uint,
  type Vec2,
  type Vec3,
  type Vec4,
} from './types.js'

type Element = 'float' | 'uint' | 'vec4' | 'uvec4'

/**
 * Makes a shader's inputs, each read from some state just before the shader runs. So one compiled shader serves
 * every field of the same structure, and a change of a number recompiles nothing.
 */
export class Uniforms<State> {
  constructor(private readonly stateOf: (frame: NodeFrame) => State) {}

  /** Uniforms on a part of the state. */
  on<Part>(part: (state: State) => Part): Uniforms<Part> {
    return new Uniforms((frame) => part(this.stateOf(frame)))
  }

  float(read: (state: State) => number): Float {
    return uniform(0).onObjectUpdate((frame) => Math.min(ENDLESS, read(this.stateOf(frame))))
  }

  uint(read: (state: State) => number): Uint {
    return uniform(0, 'uint').onObjectUpdate((frame) => read(this.stateOf(frame)))
  }

  flag(read: (state: State) => unknown): Bool {
    return this.float((state) => (read(state) ? 1 : 0)).greaterThan(0)
  }

  vec2(read: (state: State) => ArrayLike<number>): Vec2 {
    const value = new Vector2()
    return uniform(value).onObjectUpdate((frame) => value.fromArray(read(this.stateOf(frame))))
  }

  vec3(read: (state: State) => ArrayLike<number>): Vec3 {
    const value = new Vector3()
    return uniform(value).onObjectUpdate((frame) => value.fromArray(read(this.stateOf(frame))))
  }

  vec4(read: (state: State) => ArrayLike<number>): Vec4 {
    const value = new Vector4()
    return uniform(value).onObjectUpdate((frame) => value.fromArray(read(this.stateOf(frame))))
  }

  mat4(read: (state: State) => Matrix4): Mat4 {
    const value = new Matrix4()
    return uniform(value).onObjectUpdate((frame) => value.copy(read(this.stateOf(frame))))
  }

  /** `like` stands in until the first read, and settles the texture's type in the shader. */
  texture(like: Texture, read: (state: State) => Texture): TextureNode {
    return texture(like).onObjectUpdate((frame) => read(this.stateOf(frame)))
  }

  storage<Type extends Element>(
    type: Type,
    read: (state: State) => StorageBufferAttribute,
  ): StorageBufferNode<Type> {
    const node = storage(new StorageBufferAttribute(4, 4), type as 'uint')
    node.onObjectUpdate((frame) => read(this.stateOf(frame)))
    return node as unknown as StorageBufferNode<Type>
  }
}
