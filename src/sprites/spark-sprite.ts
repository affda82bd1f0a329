import type { DataTexture } from 'three'
import { paintSprite } from '../render/look/paint-sprite.js'
import { spark } from './spark.js'

/** Paints the warm four-pointed spark, `size` texels wide; default 64. The texture is yours to dispose of. */
export function sparkSprite(size = 64): DataTexture {
  return paintSprite(spark.sprite.paint, size)
}
