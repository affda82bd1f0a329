import { peakOf } from '../../../render/look/curve-texture.js'
import type { Displacement, DrawnParticle } from '../../../simulation/displacement.js'
import type { Pool } from '../../../simulation/pool/pool.js'
import { blendChannel } from '../../../values/between.js'
import { curveAt } from '../../../values/curves.js'
import { GAIN, NoiseField } from './field.js'
import { OWN_POINT, type Noise } from './schema.js'

const BLEND = /* @__PURE__ */ blendChannel('kitNoiseOverLife')
const field = /* @__PURE__ */ new NoiseField()

export class NoiseDisplacement implements Displacement {
  private readonly reach: number

  constructor(
    private readonly noise: Noise,
    private readonly pool: Pool,
  ) {
    this.reach = GAIN * noise.strength * peakOf(noise.overLife)
  }

  apply(particle: DrawnParticle): void {
    const { strength, scale, speed, octaves, overLife, axes, independent } = this.noise
    const { state, key, slot } = particle
    for (let axis = 0; axis < 3; axis++) field.point[axis] = independent ? OWN_POINT : state[axis] / scale
    field.time = speed * (independent ? particle.age : particle.time)
    field.seed = independent ? key : 0
    field.octaves = octaves
    field.sample()
    const mortal = this.pool.columns.lifetime[slot] < Infinity
    const size = overLife && mortal ? strength * curveAt(overLife, particle.life, key, BLEND) : strength
    for (let axis = 0; axis < 3; axis++) state[axis] += size * axes[axis] * field.value[axis]
  }

  bound(extent: Float64Array): void {
    for (let axis = 0; axis < 3; axis++) {
      extent[axis] -= this.reach * this.noise.axes[axis]
      extent[3 + axis] += this.reach * this.noise.axes[axis]
    }
  }
}
