'use client'

export { ParticleGizmos } from './particle-gizmos.js'
