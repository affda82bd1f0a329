import { spark } from './spark.js'

export const sprites = {
  spark,
}

export type SpriteName = keyof typeof sprites
