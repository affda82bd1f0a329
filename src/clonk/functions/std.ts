import type { Surroundings } from '../world/surroundings.js'
import type { ClonkSprite } from './sprite.js'
import type { ParticleState } from './types.js'

// The game computes in 32-bit floats, which shows wherever it truncates: there 10 × 0.7 is 7, not 6.9999999.

export function stdInit(particle: ParticleState): void {
  const { kind } = particle
  particle.age = 0
  particle.frame = kind.definition.delay ? 0 : particle.random(kind.loopLength)
  if (particle.b === 0) particle.b = 0xffffff
}

/** Sets the frame from the age, and says whether the animation is still running. */
function animate(particle: ParticleState): boolean {
  const { age, kind } = particle
  const { loopLength, loopEnd } = kind
  if (age >= loopEnd) {
    particle.frame = loopLength + (((age - loopEnd) / kind.fadeOutDelay) | 0)
    return age < kind.deathAge
  }
  const step = (age / kind.definition.delay) | 0
  const phase = step % (kind.reverses ? 2 * loopLength - 2 : loopLength)
  particle.frame = phase < loopLength ? phase : 2 * loopLength - 1 - phase
  return true
}

function survivesCollision(particle: ParticleState, world: Surroundings): boolean {
  const { collision } = particle.kind
  // StdExec is a legal CollisionFn, and would call itself for ever.
  if (!collision || particle.colliding) return true
  particle.colliding = true
  const survives = collision.run(particle, world) !== false
  particle.colliding = false
  return survives
}

export function stdExec(particle: ParticleState, world: Surroundings): boolean {
  const { kind, anchor, vx, vy } = particle
  const { definition } = kind
  const X = particle.x + anchor.x
  const Y = particle.y + anchor.y
  const VX = vx + anchor.vx
  const VY = vy + anchor.vy

  if (vx !== 0 || vy !== 0) {
    const probe = (definition.vertexY * particle.a) / 100
    if (definition.vertexCount && world.isSolid(Math.fround(X + vx) | 0, Math.fround(Y + vy + probe) | 0)) {
      if (!survivesCollision(particle, world)) return false
    } else if (definition.rByV !== 2) {
      particle.x += vx
      particle.y += vy
    }
  }

  particle.vy += (world.gravity * definition.gravityAcc) / 100

  if (definition.windDrift > 20 && !world.isSolid(X | 0, Y | 0)) {
    const drag = (definition.windDrift - 20) / 800
    particle.vx += (world.windAt(X | 0, Y | 0) / 15 - VX) * drag
    particle.vy -= VY * drag
  }

  const fade = definition.alphaFade
  if (fade > 0 || (fade < 0 && world.ticks % fade === 0)) {
    const transparency = (particle.b >>> 24) + fade
    if (fade > 0 && transparency >= 255) return false
    particle.b = (transparency << 24) | (particle.b & 0xffffff)
  }

  if (definition.delay) return animate(particle)
  const { a } = particle
  return (
    (VX > 0 ? X - a < world.width : X + a > world.left) &&
    (VY > 0 ? Y - a < world.height : Y + a > (definition.yOff || world.top))
  )
}

const slopeOf = (across: number, along: number): number => ((Math.atan2(across, along) * 180) / Math.PI) | 0

/** A table of angles for speeds below 12.8 pixels a tick, since `atan2` would be most of the cost of a sprite. */
let slopes: Uint8Array | undefined

function tabulateSlopes(): Uint8Array {
  return Uint8Array.from({ length: 128 * 128 }, (_, i) => slopeOf(i >> 7, i & 127))
}

/** Whole degrees clockwise from up. The game rounds towards the horizontal, and at rest faces left. */
function heading(right: number, down: number): number {
  const across = Math.abs(down)
  const along = Math.abs(right)
  const steepness =
    across < 128 && along < 128 ? (slopes ??= tabulateSlopes())[128 * across + along] : slopeOf(across, along)
  const slope = down < 0 ? 0 - steepness : steepness
  return right > 0 ? 90 + slope : slope === -90 ? 0 : 270 - slope
}

export function stdDraw(particle: ParticleState, sprite: ClonkSprite): boolean {
  const { kind, anchor } = particle
  const { rByV } = kind.definition
  sprite.offsetX = sprite.offsetY = sprite.angle = 0
  sprite.halfWidth = Math.trunc(particle.a)
  sprite.halfHeight = Math.trunc((sprite.halfWidth * kind.cell.width) / kind.cell.height)
  sprite.column = particle.frame
  sprite.row = 0
  sprite.color = particle.b
  if (rByV === 1 || rByV === 2) {
    const right = Math.fround(10 * (particle.vx + anchor.vx)) | 0
    sprite.angle = heading(right, Math.fround(10 * (particle.vy + anchor.vy)) | 0)
  } else if (rByV === 3) {
    sprite.angle = (Math.fround(23 * particle.x + 12 * particle.y) % 360) | 0
  }
  return particle.frame < kind.frames
}
