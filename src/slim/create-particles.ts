'use client'

import type { ReactNode } from 'react'
import { useEffectPlayer, type EffectProps } from '../components/effect.js'
import { useEmitter, type EmitterProps } from '../components/emitter.js'
import { useParticleField, type ParticleFieldProps } from '../components/particle-field.js'
import type { LoadEffect } from '../components/use-effect-file.js'
import { Kit, type ExplainMissing } from '../config/kit.js'
import * as base from '../features/base.js'
import type { Feature } from '../features/define.js'
import { webglAdapter } from '../render/webgl-adapter.js'
import { defineParticleKind } from '../store/kinds.js'
import { refuse } from '../values/error.js'
import { importNames } from './import-names.generated.js'

/** Any of the features, sprites and presets that this entry exports. What is inside one is not API. */
export interface ParticleFeature {
  readonly name: string
}

export interface Particles {
  /** A source of particles with a place in the scene. It feeds the field above it, or else makes its own. */
  Emitter(props: EmitterProps): ReactNode
  /** A pool of particles, drawn in one call, that owns their motion and look. The emitters inside it feed it. */
  ParticleField(props: ParticleFieldProps): ReactNode
  /** Plays an effect: named layers, each with a field of its own. */
  Effect(props: EffectProps): ReactNode
}

const advice = (name: string): string =>
  `is not in this build; import { ${name} } from "r3f-particle-kit/slim" and list it in createParticles`

const explainMissing: ExplainMissing = (of, word) =>
  of === 'feature'
    ? advice(word as string)
    : typeof word === 'string' && Object.hasOwn(importNames[of], word)
      ? advice(importNames[of][word] || word)
      : undefined

const refuseFiles: LoadEffect = async (_kit, url) =>
  refuse('src', url, `is a file, and reading those ${advice('effectFiles')}`)

/** The components with only the listed features, so that a bundler leaves the rest out. Call it once, outside React. */
export function createParticles(features: readonly ParticleFeature[] = []): Particles {
  if (!Array.isArray(features)) refuse('features', features, 'is not a list')
  const listed = Array.from(features, (feature: Feature & { loadEffect?: LoadEffect }, i) =>
    typeof feature === 'object' && typeof feature?.name === 'string'
      ? feature
      : refuse(`features[${i}]`, feature, 'is not a feature that "r3f-particle-kit/slim" exports'),
  )
  const kit = new Kit([...Object.values(base), ...listed], explainMissing)
  const loadEffect = listed.find((feature) => feature.loadEffect)?.loadEffect ?? refuseFiles
  defineParticleKind(kit)
  const Emitter: Particles['Emitter'] = (props) => useEmitter(kit, webglAdapter, props)
  const ParticleField: Particles['ParticleField'] = (props) => useParticleField(kit, webglAdapter, props)
  const Effect: Particles['Effect'] = (props) => useEffectPlayer(kit, webglAdapter, loadEffect, props)
  return { Emitter, ParticleField, Effect }
}
