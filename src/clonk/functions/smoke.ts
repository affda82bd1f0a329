import type { Surroundings } from '../world/surroundings.js'
import type { ClonkSprite } from './sprite.js'
import type { ParticleState } from './types.js'

export function smokeInit(particle: ParticleState): void {
  const { minLifetime, maxLifetime } = particle.kind.definition
  particle.life = (minLifetime + particle.random(maxLifetime - minLifetime)) | 0
  particle.fadeInTicks = (particle.life / 17) | 0
  // The game keeps the index of the puff's picture in vy. The sixteenth picture is drawn once in 4,500 times.
  particle.vy = particle.random(15) + (particle.random(300) === 0 ? 1 : 0)
  particle.b = 0xff000000 + (particle.b === 0 ? 0x4b4b4b : particle.b & 0xffffff)
}

export function smokeExec(particle: ParticleState, world: Surroundings): boolean {
  if (--particle.life === 0) return false

  const { b } = particle
  let transparency = b >>> 24
  const fadingIn = particle.fadeInTicks > 0
  if (fadingIn) transparency = (--particle.fadeInTicks === 0 ? 255 - particle.life : transparency - 16) & 255
  const paler =
    (Math.min(255, transparency + 1) << 24) |
    (Math.min(255, ((b >> 16) & 255) + 1) << 16) |
    (Math.min(255, ((b >> 8) & 255) + 1) << 8) |
    Math.min(255, (b & 255) + 1)
  particle.b = paler

  const x = particle.x | 0
  const y = particle.y | 0
  if (fadingIn || paler % 12 === 0)
    particle.vx = Math.max(-2, Math.min(2, world.windAt(x, y) / 40)) + particle.random(41) / 10 - 2

  if (!world.isSolid(x, Math.fround(particle.y - particle.a) | 0)) particle.y -= 1
  else if (!world.isSolid(x, y)) particle.y += 0.4
  else particle.a -= 2
  particle.x += particle.vx
  particle.a *= 1.01
  return true
}

export function smokeDraw(particle: ParticleState, sprite: ClonkSprite): void {
  const picture = particle.vy | 0
  sprite.offsetX = sprite.offsetY = sprite.angle = 0
  sprite.halfWidth = sprite.halfHeight = particle.a
  sprite.column = (picture / 4) | 0
  sprite.row = (picture % 4) | 0
  sprite.color = particle.b
}
