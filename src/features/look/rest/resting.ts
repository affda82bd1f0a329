import type { ResolvedConfig } from '../../../config/schema.js'
import type { SpawnBatch } from '../../../simulation/birth/batch.js'
import type { Module, ModuleContext } from '../../../simulation/module.js'
import type { Path } from '../../../simulation/motion/collider.js'
import type { Attribute } from '../../../simulation/pool/attributes.js'
import { FREE } from '../../../simulation/pool/owner.js'

export const NEVER = 1e18
/** Units a second. A particle is still below the first; drag alone takes longer than a step to slow it from the second. */
export const STILL = 1e-4
export const MOVING = 2e-3
/** Bounces that are too brief for a step end at once. In truth they would have gone on, for at most this many seconds. */
const LAST_BOUNCES = 1
/** In place of a speed, for a step in which the particle has struck something. */
const STRUCK = -1

/** The age at which it came to rest, while it is; and the seconds that it rested before, which it has not turned for. */
export const REST_AGE: Attribute = { name: 'restAge', initial: NEVER }
export const RESTED_FOR: Attribute = { name: 'restedFor' }
export const SHOWN = [REST_AGE, RESTED_FOR]
/** The age at which it is likely to stop, and its speed after the last step. */
const FORECAST: Attribute = { name: 'restForecast' }
const SPEED: Attribute = { name: 'restSpeed' }

const isZero = (range: readonly number[]): boolean => range[0] === 0 && range[1] === 0

export const turns = ({
  spin,
  angularVelocity,
}: ResolvedConfig & { angularVelocity?: number[][] }): boolean =>
  !isZero(spin) || (!!angularVelocity && !angularVelocity.every(isZero))

/**
 * Notes when each particle comes to rest. A step shows only that it has, so the moment is forecast beforehand from its
 * last impact, or from how fast it was slowing. That keeps its last angle the same at any frame rate.
 */
export class Resting implements Module {
  static readonly attributes = [...SHOWN, FORECAST, SPEED]
  /** Whether a particle has been born that turns, though the field's config may not. */
  private needed = false

  constructor(private readonly context: ModuleContext) {}

  get wantsCollisions(): boolean {
    return !!this.context.pool.column(FORECAST)
  }

  appended(count: number, batch: SpawnBatch): void {
    const { pool } = this.context
    if (!this.wantsCollisions) return void (this.needed ||= turns(batch.params.config))
    for (let i = 0; i < Resting.attributes.length; i++) {
      const { floats, attribute } = pool.column(Resting.attributes[i])!
      for (let index = pool.span - count; index < pool.span; index++)
        floats[pool.slotAt(index)] = attribute.initial ?? 0
    }
  }

  /** Each bounce lasts `restitution` times as long as the last, and takes its share of the speed along the surface. */
  collided(slot: number, collider: number, { nx, ny, nz }: Path): void {
    const { pool, physics } = this.context
    const forecast = pool.column(FORECAST)?.floats
    if (!forecast) return
    const { vx, vy, vz, mass, moment, birth } = pool.columns
    const { restitution, config } = physics.colliders[collider]
    const { acceleration: a, force: f } = physics.linear
    const pressing = -(
      a[0] * nx +
      a[1] * ny +
      a[2] * nz +
      (f[0] * nx + f[1] * ny + f[2] * nz) / (mass ? mass[slot] : 1)
    )
    let left = 0
    if (config.response !== 'stop' && pressing > 0 && restitution < 1) {
      const approach = -(vx[slot] * nx + vy[slot] * ny + vz[slot] * nz)
      const along = Math.sqrt(Math.max(0, vx[slot] ** 2 + vy[slot] ** 2 + vz[slot] ** 2 - approach ** 2))
      left = (2 * restitution * approach) / (pressing * (1 - restitution))
      if (config.response === 'bounce' && config.friction > 0)
        left = Math.max(left, (along / config.friction - approach) / pressing)
    }
    forecast[slot] = moment[slot] - birth[slot] + left
    pool.column(SPEED)!.floats[slot] = STRUCK
  }

  afterStep(): void {
    const { pool, physics, clock } = this.context
    if (this.needed) pool.use(Resting.attributes)
    this.needed = false
    const dt = clock.elapsed - clock.stepStart
    if (!this.wantsCollisions || dt <= 0) return
    const { vx, vy, vz, birth } = pool.columns
    const restAge = pool.column(REST_AGE)!.floats
    const restedFor = pool.column(RESTED_FOR)!.floats
    const forecast = pool.column(FORECAST)!.floats
    const speeds = pool.column(SPEED)!.floats
    const { acceleration: a, force: f } = physics.linear
    const pulled = a[0] !== 0 || a[1] !== 0 || a[2] !== 0 || f[0] !== 0 || f[1] !== 0 || f[2] !== 0
    for (let index = 0; index < pool.span; index++) {
      const slot = pool.slotAt(index)
      if (pool.owner[slot] === FREE) continue
      const speed = Math.sqrt(vx[slot] * vx[slot] + vy[slot] * vy[slot] + vz[slot] * vz[slot])
      const before = speeds[slot]
      const age = pool.now - birth[slot]
      const resting = restAge[slot] < NEVER / 2
      speeds[slot] = speed
      if (speed < STILL) {
        if (resting || !(pulled || before === STRUCK || before > MOVING)) continue
        restAge[slot] = Math.max(0, age - dt, Math.min(forecast[slot], age + LAST_BOUNCES))
        pool.edits++
      } else if (resting) {
        restedFor[slot] += Math.max(0, age - dt - restAge[slot])
        restAge[slot] = NEVER
        pool.edits++
      } else if (before > speed) forecast[slot] = age + (speed * dt) / (before - speed)
    }
  }
}
