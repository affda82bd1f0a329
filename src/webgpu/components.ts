'use client'

import { useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react'
import { useEffectPlayer, type EffectProps as CommonEffectProps } from '../components/effect.js'
import { useEmitter, type EmitterProps as CommonEmitterProps } from '../components/emitter.js'
import {
  useParticleField,
  type ParticleFieldProps as CommonFieldProps,
} from '../components/particle-field.js'
import { NodeBackend } from './backend.js'
import type { NodeExtension } from './draw/graph.js'

interface NodesProp {
  /** TSL added to the material of the field that this component owns, as `shader` adds GLSL. Default: none. */
  nodes?: NodeExtension
}

export interface EmitterProps extends CommonEmitterProps, NodesProp {}
export interface ParticleFieldProps extends CommonFieldProps, NodesProp {}
export interface EffectProps extends CommonEffectProps, NodesProp {}

function useBackend(nodes: NodeExtension | undefined): NodeBackend {
  const gl = useThree((state) => state.gl)
  const invalidate = useThree((state) => state.invalidate)
  const [backend] = useState(() => new NodeBackend(gl))
  useLayoutEffect(() => {
    backend.extend(nodes)
    invalidate()
  }, [backend, invalidate, nodes])
  return backend
}

/** A source of particles with a place in the scene. It feeds the field above it, or else makes its own. */
export function Emitter({ nodes, ...props }: EmitterProps): ReactNode {
  const backend = useBackend(nodes)
  const extended = !!nodes
  useEffect(() => {
    if (extended && !backend.draws)
      console.warn(
        "r3f-particle-kit: nodes has no effect on an emitter that feeds another's field; set it on the field",
      )
  }, [backend, extended])
  return useEmitter(backend, props)
}

/** A pool of particles, drawn in one call, that owns their motion and look. The emitters inside it feed it. */
export function ParticleField({ nodes, ...props }: ParticleFieldProps): ReactNode {
  return useParticleField(useBackend(nodes), props)
}

/** Plays an effect: named layers, each with a field of its own. */
export function Effect({ nodes, ...props }: EffectProps): ReactNode {
  return useEffectPlayer(useBackend(nodes), props)
}
