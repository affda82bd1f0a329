import type { WebGLRenderer } from 'three'

export type Pixel = [r: number, g: number, b: number, a: number]

/** RGBA bytes with the origin at the top left. */
export class Picture {
  constructor(
    readonly data: Uint8Array | Uint8ClampedArray,
    readonly width: number,
    readonly height: number,
  ) {}

  at(x: number, y: number): Pixel {
    const start = 4 * (Math.floor(y) * this.width + Math.floor(x))
    return [...this.data.subarray(start, start + 4)] as Pixel
  }

  get centre() {
    return this.at(this.width / 2, this.height / 2)
  }

  /** How many pixels pass the test (by default, are not black) and the box round them. */
  find(test = ([r, g, b]: Pixel) => r + g + b > 12) {
    const found = { count: 0, left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity }
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (!test(this.at(x, y))) continue
        found.count++
        found.left = Math.min(found.left, x)
        found.right = Math.max(found.right, x + 1)
        found.top = Math.min(found.top, y)
        found.bottom = Math.max(found.bottom, y + 1)
      }
    }
    return { ...found, width: found.right - found.left, height: found.bottom - found.top }
  }

  /** The mean absolute difference of a byte. */
  distanceTo(other: Picture) {
    let sum = 0
    for (let i = 0; i < this.data.length; i++) sum += Math.abs(this.data[i] - other.data[i])
    return sum / this.data.length
  }
}

/** The canvas as just drawn. Call it in the task that drew. WebGL gives the raw, premultiplied bytes. */
export function readPicture(renderer: WebGLRenderer): Picture {
  const { width, height } = renderer.domElement
  if ('isWebGPURenderer' in renderer) {
    const copy = new OffscreenCanvas(width, height).getContext('2d')!
    copy.drawImage(renderer.domElement, 0, 0)
    return new Picture(copy.getImageData(0, 0, width, height).data, width, height)
  }
  const gl = renderer.getContext()
  const upsideDown = new Uint8Array(4 * width * height)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upsideDown)
  const data = new Uint8Array(upsideDown.length)
  const row = 4 * width
  for (let y = 0; y < height; y++)
    data.set(upsideDown.subarray(y * row, (y + 1) * row), (height - 1 - y) * row)
  return new Picture(data, width, height)
}
