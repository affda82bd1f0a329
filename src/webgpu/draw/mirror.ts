import { ivec2, int } from 'three/tsl'
import {
  DataTexture,
  FloatType,
  RGBAFormat,
  RGBAIntegerFormat,
  UnsignedIntType,
  type StorageBufferAttribute,
  type WebGPURenderer,
} from 'three/webgpu'
import { slotLimit, SLOT_BYTES } from '../compute/columns.js'
import { DeviceBuffer } from '../compute/device-buffer.js'
import { deviceOf, storageObstacle } from '../device.js'
import type { Uniforms } from '../../tsl/uniforms.js'
import type { Uint, Uvec4, Vec4 } from '../../tsl/types.js'

/** Texels in a row. */
const ROW = 2048

/** Values that a vertex shader can index: in a storage buffer, or where it can read none, in a texture. */
export interface Readable {
  readonly attribute?: StorageBufferAttribute
  readonly texture?: DataTexture
}

export const readsStorage = (renderer: WebGPURenderer): boolean => !storageObstacle(renderer)

function createTexture(floats: number, integer: boolean): DataTexture {
  const height = Math.max(1, Math.ceil(floats / 4 / ROW))
  const data = new (integer ? Uint32Array : Float32Array)(4 * ROW * height)
  const texture = integer
    ? new DataTexture(data, ROW, height, RGBAIntegerFormat, UnsignedIntType)
    : new DataTexture(data, ROW, height, RGBAFormat, FloatType)
  texture.needsUpdate = true
  return texture
}

/** Gives a shader the `index`th four values. */
export function reader<Type extends 'vec4' | 'uvec4'>(
  uniforms: Uniforms<Readable>,
  type: Type,
  storage: boolean,
): (index: Uint) => Type extends 'vec4' ? Vec4 : Uvec4 {
  if (storage) {
    const values = uniforms.storage(type, ({ attribute }) => attribute!).toReadOnly()
    return (index) => values.element(index) as never
  }
  const values = uniforms.texture(createTexture(0, type === 'uvec4'), ({ texture }) => texture!)
  return (index) => values.load(ivec2(int(index).mod(ROW), int(index).div(ROW))) as never
}

/** The GPU's copy of an array on the CPU. */
export class Mirror implements Readable {
  texture?: DataTexture
  private buffer?: DeviceBuffer
  private floats?: Float32Array
  private words?: Int32Array

  /** `prop` is what a user would change to make it smaller. */
  constructor(
    private readonly renderer: WebGPURenderer,
    private readonly prop: string,
    private readonly integer = false,
  ) {}

  get attribute(): StorageBufferAttribute | undefined {
    return this.buffer?.attribute
  }

  /** Returns whether that is a new array, of which nothing has been sent. */
  follow(floats: Float32Array): boolean {
    if (floats === this.floats) return false
    const { renderer } = this
    this.dispose()
    if (readsStorage(renderer)) {
      const [slots, name] = slotLimit(deviceOf(renderer)!)
      if (floats.byteLength > slots * SLOT_BYTES) {
        throw new Error(
          `r3f-particle-kit: ${this.prop} needs a buffer of ${floats.byteLength} bytes, which is over the device's ${name}; raise it in the renderer's requiredLimits`,
        )
      }
      this.buffer = new DeviceBuffer(renderer, floats.byteLength)
    } else {
      this.texture = createTexture(floats.length, this.integer)
      this.words = new Int32Array(this.texture.image.data!.buffer)
    }
    this.floats = floats
    return true
  }

  /** Sends `count` values from `start` on. three can only send a texture whole. */
  send(start: number, count: number): void {
    const { floats, buffer, texture, words } = this
    if (count <= 0 || !floats) return
    if (buffer) return buffer.write(floats, 4 * start, count, start)
    words!.set(new Int32Array(floats.buffer, floats.byteOffset + 4 * start, count), start)
    texture!.needsUpdate = true
  }

  dispose(): void {
    this.buffer?.dispose()
    this.texture?.dispose()
    this.buffer = this.texture = this.floats = this.words = undefined
  }
}
