import type { Particle } from '../world/particle.js'

export function bounce(particle: Particle): void {
  // 0 − v, since −v would turn a zero into −0.
  particle.vx = 0 - particle.vx
  bounceY(particle)
}

export function bounceY(particle: Particle): void {
  particle.vy = 0 - particle.vy
}

export function stop(particle: Particle): void {
  particle.vx = particle.vy = 0
}

export function die(): boolean {
  return false
}
