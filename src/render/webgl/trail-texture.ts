import { DataArrayTexture, FloatType } from 'three'
import { rowLength } from '../../simulation/pool/ring.js'
import type { TrailHistory } from '../../features/look/trail/history.js'

/** Keeps a trail's history on the GPU, a layer for each sample. */
export class TrailTexture {
  private texture?: DataArrayTexture

  /** Once a frame. `changed` is how many of the newest samples to upload. */
  update({ column: { floats, planes }, newest }: TrailHistory, changed: number): DataArrayTexture | null {
    const slots = floats.length / (4 * planes)
    if (slots === 0) return null
    if (this.texture?.image.data !== floats) {
      this.dispose()
      const row = rowLength(slots)
      this.texture = new DataArrayTexture(floats, row, slots / row, planes)
      this.texture.type = FloatType
      changed = planes
    }
    for (let ago = 0; ago < changed; ago++) this.texture.addLayerUpdate((newest + planes - ago) % planes)
    this.texture.needsUpdate = changed > 0
    return this.texture
  }

  dispose(): void {
    this.texture?.dispose()
    this.texture = undefined
  }
}
