import { DepthTexture, FloatType, HalfFloatType, NearestFilter, RedFormat, WebGLRenderTarget } from 'three'

/** The render targets for one size of view. */
export interface Buffers {
  /** The scene's depth, at full size. */
  depth: WebGLRenderTarget
  /** The marched picture: sunlight, skylight, the distance at which it turns opaque, and alpha. */
  small: WebGLRenderTarget
}

/** A main view and a few mirrors or insets, each of its own size, draw without reallocating. */
const MAX_CACHED_SIZES = 4

function dispose({ depth, small }: Buffers): void {
  depth.dispose()
  small.dispose()
}

export class BufferCache {
  private readonly entries: Buffers[] = []

  get(width: number, height: number, resolution: number): Buffers {
    let buffers = this.entries.find(({ depth }) => depth.width === width && depth.height === height)
    if (!buffers) {
      const depthTexture = new DepthTexture(width, height, FloatType)
      const filters = { minFilter: NearestFilter, magFilter: NearestFilter }
      buffers = {
        depth: new WebGLRenderTarget(width, height, { format: RedFormat, depthTexture }),
        small: new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false, ...filters }),
      }
      if (this.entries.push(buffers) > MAX_CACHED_SIZES) dispose(this.entries.shift()!)
    }
    buffers.small.setSize(Math.ceil(width * resolution), Math.ceil(height * resolution))
    return buffers
  }

  dispose(): void {
    this.entries.splice(0).forEach(dispose)
  }
}
