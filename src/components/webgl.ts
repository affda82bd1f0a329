'use client'

import type { ReactNode } from 'react'
import { loadEffect } from '../effects/load-effect.js'
import { fullKit } from '../features/full-kit.js'
import { webglAdapter } from '../render/webgl-adapter.js'
import { useEffectPlayer, type EffectProps } from './effect.js'
import { useEmitter, type EmitterProps } from './emitter.js'
import { useParticleField, type ParticleFieldProps } from './particle-field.js'

/** A source of particles with a place in the scene. It feeds the field above it, or else makes its own. */
export function Emitter(props: EmitterProps): ReactNode {
  return useEmitter(fullKit, webglAdapter, props)
}

/** A pool of particles, drawn in one call, that owns their motion and look. The emitters inside it feed it. */
export function ParticleField(props: ParticleFieldProps): ReactNode {
  return useParticleField(fullKit, webglAdapter, props)
}

/** Plays an effect: named layers, each with a field of its own. */
export function Effect(props: EffectProps): ReactNode {
  return useEffectPlayer(fullKit, webglAdapter, loadEffect, props)
}
