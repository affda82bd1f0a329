import { bubble } from './bubble.js'
import { firefly } from './firefly.js'
import { flake } from './flake.js'
import { flame } from './flame.js'
import { glow } from './glow.js'
import { mote } from './mote.js'
import { paper } from './paper.js'
import { puff } from './puff.js'
import { spark } from './spark.js'
import { spray } from './spray.js'
import { star } from './star.js'
import { swirl } from './swirl.js'

export const sprites = {
  spark,
  glow,
  flame,
  puff,
  star,
  flake,
  paper,
  bubble,
  spray,
  mote,
  swirl,
  firefly,
}

export type SpriteName = keyof typeof sprites
