import { CanvasTexture, NearestFilter, SRGBColorSpace } from 'three'

/** In the game's pixels. */
export const WIDTH = 960
export const HEIGHT = 300

/** The y of the surface. */
export function groundAt(x: number): number {
  return Math.round(232 + 20 * Math.sin(x / 83) + 9 * Math.sin(x / 37 + 1) + 2 * Math.sin(x / 11))
}

/** A floating rock, for smoke to gather under and sparks to strike. */
function inIsland(x: number, y: number): boolean {
  const across = (x - 480) / 52
  return y > 96 + 5 * across ** 2 && y < 102 + (26 + 3 * Math.sin(x / 4)) * (1 - across ** 2)
}

export function isSolid(x: number, y: number): boolean {
  return y >= groundAt(x) || inIsland(x, y)
}

function colorAt(x: number, y: number): string {
  const grain = Math.abs(Math.sin(x * 12.99 + y * 78.23) * 43758) % 1
  if (!isSolid(x, y - 3 - 2 * grain)) return `hsl(112 32% ${24 + 9 * grain}%)`
  const strata = Math.sin(y / 4 + 2 * Math.sin(x / 40))
  return `hsl(24 28% ${15 + 1.5 * strata + 4 * grain - Math.max(0, y - groundAt(x)) / 14}%)`
}

/** The dusk sky, two ranges of far hills and the solid ground, a texel to a pixel. */
export function paintLandscape(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT })
  const pen = canvas.getContext('2d', { willReadFrequently: true })!
  const sky = pen.createLinearGradient(0, 0, 0, 230)
  ;['#121a38', '#34406e', '#b0706a'].forEach((color, i) => sky.addColorStop(i / 2, color))
  pen.fillStyle = sky
  pen.fillRect(0, 0, WIDTH, HEIGHT)
  for (let x = 0; x < WIDTH; x++) {
    for (const range of [0, 1]) {
      pen.fillStyle = range ? '#2f3354' : '#4c486e'
      const ridge = 22 * Math.sin(x / 71 + 4 * range) + 9 * Math.abs(Math.sin(x / 29 + range))
      pen.fillRect(x, 165 + 28 * range + ridge, 1, HEIGHT)
    }
    for (let y = 0; y < HEIGHT; y++) {
      if (!isSolid(x, y)) continue
      pen.fillStyle = colorAt(x, y)
      pen.fillRect(x, y, 1, 1)
    }
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, magFilter: NearestFilter })
}
