import { encode } from 'fast-png'
import { paintSprite } from '../render/look/paint-sprite.js'
import type { Painting } from '../values/sprite.js'

const urls = /* @__PURE__ */ new WeakMap<Painting, string>()

/** A PNG's rows run from the top, and a texture's from the bottom. A grey picture needs only two channels. */
function toPng({ paint, size }: Painting): Uint8Array {
  const { data: texels, width, height } = paintSprite((u, v) => paint(u, -v), size).image
  const colored = texels!.some((part, i) => i % 4 < 2 && part !== texels![i + 1])
  const data = (colored ? texels : texels!.filter((_, i) => i % 4 > 1)) as Uint8Array
  return encode({ width, height, data, channels: colored ? 4 : 2 })
}

/** A painting as a PNG in a data URL. */
export function paintingUrl(painting: Painting): string {
  if (!urls.has(painting)) {
    const text = Array.from(toPng(painting), (byte) => String.fromCharCode(byte)).join('')
    urls.set(painting, `data:image/png;base64,${btoa(text)}`)
  }
  return urls.get(painting)!
}
