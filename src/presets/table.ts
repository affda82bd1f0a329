import { bubbles } from './bubbles.js'
import { confetti } from './confetti.js'
import { dust } from './dust.js'
import { embers } from './embers.js'
import { fire } from './fire.js'
import { fireflies } from './fireflies.js'
import { fountain } from './fountain.js'
import { magic } from './magic.js'
import { portal } from './portal.js'
import { rain } from './rain.js'
import { smoke } from './smoke.js'
import { snow } from './snow.js'
import { sparks } from './sparks.js'
import { stars } from './stars.js'

/** Presets of one layer, for `<Emitter>`, `<ParticleField>` and `createSimulation`. */
export const singlePresets = {
  fountain,
  fire,
  smoke,
  sparks,
  embers,
  magic,
  confetti,
  rain,
  snow,
  dust,
  stars,
  fireflies,
  bubbles,
  portal,
}

export type PresetName = keyof typeof singlePresets
