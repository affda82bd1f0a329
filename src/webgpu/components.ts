'use client'

import { useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react'
import type { WebGPURenderer } from 'three/webgpu'
import { useEffectPlayer, type EffectProps as CommonEffectProps } from '../components/effect.js'
import { useEmitter, type EmitterProps as CommonEmitterProps } from '../components/emitter.js'
import {
  useParticleField,
  type ParticleFieldProps as CommonFieldProps,
} from '../components/particle-field.js'
import { loadEffect } from '../effects/load-effect.js'
import { fullKit } from '../features/full-kit.js'
import { WebGPUAdapter } from './adapter.js'
import type { NodeExtension } from './draw/graph.js'

interface NodesProp {
  /** TSL added to the material of the field that this component owns, as `shader` adds GLSL. Default: none. */
  nodes?: NodeExtension
}

export interface EmitterProps extends CommonEmitterProps, NodesProp {}
export interface ParticleFieldProps extends CommonFieldProps, NodesProp {}
export interface EffectProps extends CommonEffectProps, NodesProp {}

function useAdapter(nodes: NodeExtension | undefined): WebGPUAdapter {
  const gl = useThree((state) => state.gl)
  const invalidate = useThree((state) => state.invalidate)
  const [adapter] = useState(() => new WebGPUAdapter(gl as unknown as WebGPURenderer))
  useLayoutEffect(() => {
    adapter.extend(nodes)
    invalidate()
  }, [adapter, invalidate, nodes])
  return adapter
}

/** A source of particles with a place in the scene. It feeds the field above it, or else makes its own. */
export function Emitter({ nodes, ...props }: EmitterProps): ReactNode {
  const adapter = useAdapter(nodes)
  const extended = !!nodes
  useEffect(() => {
    if (extended && !adapter.draws)
      console.warn(
        "r3f-particle-kit: nodes has no effect on an emitter that feeds another's field; set it on the field",
      )
  }, [adapter, extended])
  return useEmitter(fullKit, adapter, props)
}

/** A pool of particles, drawn in one call, that owns their motion and look. The emitters inside it feed it. */
export function ParticleField({ nodes, ...props }: ParticleFieldProps): ReactNode {
  return useParticleField(fullKit, useAdapter(nodes), props)
}

/** Plays an effect: named layers, each with a field of its own. */
export function Effect({ nodes, ...props }: EffectProps): ReactNode {
  return useEffectPlayer(fullKit, useAdapter(nodes), loadEffect, props)
}
