'use client'

export { ParticlePanel, type ParticlePanelProps } from './particle-panel.js'
