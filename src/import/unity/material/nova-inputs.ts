import type { Retouch } from '../../assets/picture.js'
import { fixed, plus, ZERO, type Signal } from '../../layer/signal.js'
import { toLinear } from '../../layer/srgb.js'
import { addTexture } from '../texture.js'
import { readCurve, readTint } from '../values.js'
import type { Shading, TextureMap } from './surface.js'
import { uvOf } from './uv.js'

const CURVES = 1
const GRADIENT = 2

/** A material of the NOVA shader, any of whose numbers a particle's custom data may add to. */
export class NovaInputs {
  constructor(readonly shading: Shading) {}

  /** 1, 11, 21 and 31 are the first custom value's x, y, z and w; 2, 12, 22 and 32 the second's. */
  private custom(coord: number): Signal {
    const { fields, renderer } = this.shading.system
    const module = fields.module('CustomDataModule')
    if (!module || !coord || !renderer.flag('m_UseCustomVertexStreams', true)) return ZERO
    const [value, part] = [(coord % 10) - 1, Math.floor(coord / 10)]
    const mode = module.number(`mode${value}`)
    if (mode === GRADIENT) return readTint(module.get(`color${value}`))[part] ?? ZERO
    return mode === CURVES ? readCurve(module.get(`vector${value}_${part}`)) : ZERO
  }

  /** A number over life. */
  signal(name: string, fallback = 0): Signal {
    const { material } = this.shading
    return plus(fixed(material.float(name, fallback)), this.custom(material.float(`${name}Coord`)))
  }

  /** A texture with its scrolling. One that is cut into slices has a property of its own. */
  map(name: string, retouches: Retouch[] = []): TextureMap | undefined {
    const { material } = this.shading
    const slot = material.slot(name + (['', '2DArray', '3D'][material.float(`${name}Mode`)] ?? ''))
    return (
      slot && { ...slot, shift: [this.signal(`${name}OffsetX`), this.signal(`${name}OffsetY`)], retouches }
    )
  }

  /** One channel of a pixel, as the shader would sample it. */
  channel(name: string, fallback = 0): [index: number, read: (pixel: Float32Array) => number] {
    const index = this.shading.material.float(name, fallback) & 3
    return [index, (pixel) => (this.shading.linear && index < 3 ? toLinear(pixel[index]) : pixel[index])]
  }

  /** A map's `texture` and `uv`, as a mask, a dissolve and a warp take them. */
  async picture(
    name: string,
    ...retouches: Retouch[]
  ): Promise<{ texture: string; uv: ReturnType<typeof uvOf> } | undefined> {
    const { system, material } = this.shading
    const map = this.map(name, retouches)
    if (map && material.float(`${name}Mode`)) return void this.note(`The slices of ${name} are left out.`)
    const texture = map && (await addTexture(system, map))
    return texture && { texture: texture.url, uv: uvOf(system, map, texture) }
  }

  note(message: string): void {
    this.shading.draft.approximated('shader', message)
  }
}
