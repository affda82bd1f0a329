import type { ParticleState } from './types.js'

export function bounce(particle: ParticleState): void {
  // 0 − v, since −v would turn a zero into −0.
  particle.vx = 0 - particle.vx
  bounceY(particle)
}

export function bounceY(particle: ParticleState): void {
  particle.vy = 0 - particle.vy
}

export function stop(particle: ParticleState): void {
  particle.vx = particle.vy = 0
}

export function die(): boolean {
  return false
}
