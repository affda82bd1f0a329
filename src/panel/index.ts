'use client'

export type { ParticlePanelProps } from './panel.js'
export { ParticlePanel } from './particle-panel.js'
