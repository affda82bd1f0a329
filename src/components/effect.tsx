'use client'

import type { ReactNode, Ref } from 'react'
import type { EffectConfig } from '../config/effect.js'
import type { ParticleConfig } from '../config/schema.js'
import { presets } from '../presets/all.js'
import type { Backend } from '../render/field-view.js'
import { notOneOf, ParticleConfigError, show } from '../values/error.js'
import { EffectNode, type EffectRef } from './nodes/effect-node.js'
import { splitProps, type CommonProps } from './props.js'
import { useNode } from './use-node.js'

/** Config props on an effect override the same value in every layer. */
export interface EffectProps extends CommonProps {
  /** A built-in preset's name, an effect, or the config of a single layer. Default: none. */
  preset?: keyof typeof presets | EffectConfig | ParticleConfig
  /** An effect, such as `parseEffect` gives. It wins over `preset`. Default: none. */
  effect?: EffectConfig
  ref?: Ref<EffectRef>
}

function effectOf(preset: EffectProps['preset']): unknown {
  if (typeof preset === 'string' && !Object.hasOwn(presets, preset)) {
    throw new ParticleConfigError(
      'preset',
      `${show(preset)} ${notOneOf(preset, 'a preset', Object.keys(presets))}`,
    )
  }
  const config = typeof preset === 'string' ? presets[preset] : preset
  if (!config || Object.hasOwn(config, 'layers')) return config ?? undefined
  return { version: 1, layers: [{ ...config, name: typeof preset === 'string' ? preset : 'main' }] }
}

export function useEffectPlayer(backend: Backend, { preset, effect, ...props }: EffectProps): ReactNode {
  const [own, passed] = splitProps(props)
  const node = useNode(EffectNode, backend, (player, surroundings) =>
    player.update(own, surroundings, () => effect ?? effectOf(preset)),
  )
  return <primitive {...passed} object={node.object} />
}
