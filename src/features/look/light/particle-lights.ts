import { Group, PointLight } from 'three'
import type { ResolvedConfig } from '../../../config/schema.js'
import type { CpuBackend } from '../../../simulation/cpu-backend.js'
import type { Vec3 } from '../../../values/numbers.js'
import { Brightness } from './brightness.js'

interface Settings {
  readonly intensity: number
  readonly distance: number
  readonly color: Vec3
}

/** A field's lights. Those that no particle carries stay, unlit, since three compiles a material for each number of lights. */
export class ParticleLights {
  readonly group = new Group()
  private readonly lights: PointLight[]
  /** The brightest so far, in order. Of two that are as bright the older wins, so that lights do not hop about. */
  private readonly slots: Int32Array
  private readonly scores: Float64Array
  private brightness!: Brightness
  private settings!: Settings

  constructor(count: number) {
    this.lights = Array.from({ length: count }, () => new PointLight('white', 0))
    for (const light of this.lights) this.group.add(light)
    // A copy of the scene has no particles, and so none of their lights.
    this.group.clone = () => new Group()
    this.slots = new Int32Array(count + 1)
    this.scores = new Float64Array(count + 1)
  }

  configure(settings: Settings, config: ResolvedConfig): void {
    this.settings = settings
    if (!this.brightness?.serves(config)) this.brightness = new Brightness(config)
    // In world space the group stays at the world's origin, wherever its field is.
    this.group.matrixWorldAutoUpdate = config.space === 'local'
    if (config.space === 'world') this.group.matrixWorld.identity()
  }

  update(backend: CpuBackend): void {
    const { pool, drawn } = backend
    const { lights, slots, scores, brightness, settings } = this
    scores.fill(0)
    for (let index = 0; index < pool.span && lights.length > 0; index++) {
      const slot = pool.slotAt(index)
      if (!pool.lives(slot)) continue
      const score = brightness.measure(backend, slot)[4]
      let rank = lights.length
      for (; rank > 0 && score > scores[rank - 1]; rank--) {
        scores[rank] = scores[rank - 1]
        slots[rank] = slots[rank - 1]
      }
      scores[rank] = score
      slots[rank] = slot
    }
    for (let i = 0; i < lights.length; i++) {
      const light = lights[i]
      light.intensity = 0
      if (scores[i] === 0) continue
      const value = brightness.measure(backend, slots[i])
      light.color.r = value[0] * settings.color[0]
      light.color.g = value[1] * settings.color[1]
      light.color.b = value[2] * settings.color[2]
      light.intensity = settings.intensity * value[3]
      light.distance = settings.distance
      light.position.fromArray(drawn.present(slots[i]))
      light.updateWorldMatrix(false, false)
    }
  }

  dispose(): void {
    this.group.removeFromParent()
    for (const light of this.lights) light.dispose()
  }
}
