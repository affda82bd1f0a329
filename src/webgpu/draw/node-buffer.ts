import { int, ivec2 } from 'three/tsl'
import {
  DataTexture,
  FloatType,
  RGBAFormat,
  RGBAIntegerFormat,
  UnsignedIntType,
  type StorageBufferAttribute,
  type WebGPURenderer,
} from 'three/webgpu'
import { checkTextureSize, type DataBuffer } from '../../render/particles/data-buffer.js'
import type { Uint, Uvec4, Vec4 } from '../../tsl/types.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import { DeviceBuffer } from '../compute/device-buffer.js'
import { bufferLimit, textureLimit, whyNoStorage } from '../device.js'
import { deviceOf } from '../three-internals.js'

/** Texels in a row. */
const ROW = 2048

/** Values that a vertex shader can index: in a storage buffer, or where it can read none, in a texture. */
export interface Readable {
  readonly attribute?: StorageBufferAttribute
  readonly texture?: DataTexture
}

function createTexture(texels: number, integer: boolean): DataTexture {
  const height = Math.max(1, Math.ceil(texels / ROW))
  const data = new (integer ? Uint32Array : Float32Array)(4 * ROW * height)
  const texture = integer
    ? new DataTexture(data, ROW, height, RGBAIntegerFormat, UnsignedIntType)
    : new DataTexture(data, ROW, height, RGBAFormat, FloatType)
  texture.needsUpdate = true
  return texture
}

/** Gives a shader the `index`th texel. */
export type Reader<Type> = (index: Uint) => Type extends 'vec4' ? Vec4 : Uvec4

export function reader<Type extends 'vec4' | 'uvec4'>(
  uniforms: Uniforms<Readable>,
  type: Type,
  storage: boolean,
): Reader<Type> {
  if (storage) {
    const values = uniforms.storage(type, ({ attribute }) => attribute!).toReadOnly()
    return (index) => values.element(index) as never
  }
  const values = uniforms.texture(createTexture(0, type === 'uvec4'), ({ texture }) => texture!)
  return (index) => values.load(ivec2(int(index).mod(ROW), int(index).div(ROW))) as never
}

/** A `DataBuffer` on a `WebGPURenderer`. */
export class NodeBuffer implements DataBuffer, Readable {
  texture?: DataTexture
  private buffer?: DeviceBuffer
  private texels = -1

  /** `prop` is what a user would change to make it smaller. */
  constructor(
    private readonly view: { readonly renderer: WebGPURenderer },
    private readonly prop: string,
    private readonly integer = false,
  ) {}

  get attribute(): StorageBufferAttribute | undefined {
    return this.buffer?.attribute
  }

  resize(texels: number): boolean {
    if (texels === this.texels) return false
    const { renderer } = this.view
    this.dispose()
    if (whyNoStorage(renderer)) {
      checkTextureSize(this.prop, texels, ROW, textureLimit(renderer))
      this.texture = createTexture(texels, this.integer)
    } else {
      const [limit, name] = bufferLimit(deviceOf(renderer)!)
      if (16 * texels > limit) {
        throw new Error(
          `r3f-particle-kit: ${this.prop} needs a buffer of ${16 * texels} bytes, which is over the device's ${name}; raise it in the renderer's requiredLimits`,
        )
      }
      this.buffer = new DeviceBuffer(renderer, 16 * texels)
    }
    this.texels = texels
    return true
  }

  write(at: number, count: number, source: Float32Array | Uint32Array, from = 0): void {
    const { buffer, texture } = this
    buffer?.write(source, 16 * at, 4 * count, 4 * from)
    if (!texture || count === 0) return
    // three can only send a texture whole.
    texture.image.data!.set(source.subarray(4 * from, 4 * (from + count)), 4 * at)
    texture.needsUpdate = true
  }

  dispose(): void {
    this.buffer?.dispose()
    this.texture?.dispose()
    this.buffer = this.texture = undefined
    this.texels = -1
  }
}
