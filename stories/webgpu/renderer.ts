import { WebGPURenderer } from 'three/webgpu'

/** A canvas's `gl` prop. It asks for the adapter's largest buffers, since the default ones end at 4,194,304 particles. */
export const webgpuRenderer =
  (forceWebGL = false) =>
  async ({ canvas }: { canvas: unknown }): Promise<WebGPURenderer> => {
    const limits = (await navigator.gpu?.requestAdapter())?.limits
    const requiredLimits = limits && {
      maxBufferSize: limits.maxBufferSize,
      maxStorageBufferBindingSize: limits.maxStorageBufferBindingSize,
    }
    return new WebGPURenderer({ canvas: canvas as HTMLCanvasElement, forceWebGL, requiredLimits }).init()
  }
