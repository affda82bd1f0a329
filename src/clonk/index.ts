'use client'

export type { ParticleDefinition } from './definition/definition.js'
export { parseParticleDefinition, type ParsedDefinition } from './definition/parse.js'
export {
  registerDrawFunction,
  registerParticleFunction,
  type DrawFunction,
  type ParticleFunction,
} from './functions/registry.js'
export type { ClonkSprite } from './functions/sprite.js'
export { ClonkParticles } from './view/clonk-particles.js'
export type { ClonkParticlesProps, ClonkParticlesRef } from './view/props.js'
export type { ClonkSource } from './view/sources.js'
export type { ClonkWorld } from './world/clonk-world.js'
export { createClonkWorld } from './world/create-world.js'
export type { ClonkOwner } from './world/owners.js'
export type { ClonkParticle } from './world/particle.js'
export type { ClonkSnapshot } from './world/snapshot.js'
export type { ClonkSurroundings, ClonkWorldOptions } from './world/surroundings.js'
