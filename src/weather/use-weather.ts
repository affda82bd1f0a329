'use client'

import { useThree, type RootState, type ThreeElements } from '@react-three/fiber'
import { useContext, useEffect, useLayoutEffect } from 'react'
import type { Material, Mesh } from 'three'
import { prefersReducedMotion } from '../components/nodes/reduced-motion.js'
import { splitProps } from '../components/props.js'
import type { Kind } from '../store/kinds.js'
import { StoreContext } from '../store/provider.js'
import { useSettings } from './use-settings.js'
import { useSteps } from './use-steps.js'

/** A config, with an `Object3D`'s own props. */
export type WeatherProps<Config> = Config &
  Omit<ThreeElements['object3D'], 'ref' | 'args' | 'name' | keyof Config> & {
    /** The key for `tune`. Default: none. */
    name?: string
    /** A bad prop, or a renderer that it cannot run on. Default: `console.error`. */
    onError?: (error: Error) => void
  }

interface Weather<Settings> extends Mesh {
  material: Material
  configure(settings: Settings): void
  /** Returns whether the next frame will differ too. */
  advance(delta: number): boolean
  dispose(): void
}

export const isSupported = ({ gl }: RootState): boolean => 'isWebGLRenderer' in gl

/** Runs a mesh from a component's props and the store, and returns the props that are the mesh's own. */
export function useWeather<Settings extends object>(
  kind: Kind<Settings>,
  mesh: Weather<Settings>,
  props: object,
  onApplied?: () => void,
): object {
  const own: Record<string, unknown> = {}
  const others: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(props))
    (Object.hasOwn(kind.entries, key) ? own : others)[key] = value
  const [{ name, written: unknown, pierced, onError }, passed] = splitProps(kind.entries, others)
  const report = useSettings(kind, {
    name,
    onError,
    written: { ...own, ...unknown },
    apply(settings) {
      mesh.configure(settings)
      onApplied?.()
    },
  })

  const supported = useThree(isSupported)
  useLayoutEffect(() => {
    mesh.material.visible = supported
    const advice = 'runs only on WebGLRenderer, so it is not drawn; give this canvas the default renderer'
    if (!supported) report(new Error(`r3f-particle-kit: <${kind.kind}> ${advice}`))
  }, [supported, mesh, kind, report])

  const store = useContext(StoreContext)
  useSteps((delta) => {
    const { paused, timeScale, respectReducedMotion } = store.getState()
    const held = paused || (respectReducedMotion && prefersReducedMotion())
    return supported && !held && timeScale > 0 && mesh.advance(delta * timeScale)
  })

  useEffect(() => () => mesh.dispose(), [mesh])
  return { ...passed, ...pierced }
}
