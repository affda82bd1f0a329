'use client'

import type { ReactNode, Ref } from 'react'
import type { EffectInput } from '../effects/effect.js'
import type { ParticleConfig } from '../features/config.js'
import type { presets } from '../presets/all.js'
import type { RenderAdapter } from '../render/field-view.js'
import type { SimulationKit } from '../simulation/settings.js'
import { useParticleStore } from '../store/provider.js'
import { EffectNode, type EffectRef } from './nodes/effect-node.js'
import { splitProps, type CommonProps, type FollowProp } from './props.js'
import { useEffectFile, type LoadEffect } from './use-effect-file.js'
import { renderNode, useNode } from './use-node.js'

/** Config props on an effect override the same value in every layer. */
export interface EffectProps extends CommonProps, FollowProp {
  /** A built-in preset's name, an effect, or the config of a single layer. Default: none. */
  preset?: keyof typeof presets | EffectInput | ParticleConfig
  /** An effect, such as `parseEffect` gives or an imported `.json` file. It wins over `src` and `preset`. Default: none. */
  effect?: EffectInput
  /** The URL of an effect file. It wins over `preset`; what was playing goes on until it has loaded. Default: none. */
  src?: string
  ref?: Ref<EffectRef>
}

function effectOf(kit: SimulationKit, preset: EffectProps['preset']): unknown {
  const config = typeof preset === 'string' ? kit.preset(preset, true) : preset
  if (!config || Object.hasOwn(config, 'layers')) return config ?? null
  return { version: 1, layers: [{ ...config, name: typeof preset === 'string' ? preset : 'main' }] }
}

export function useEffectPlayer(
  kit: SimulationKit,
  adapter: RenderAdapter,
  loadEffect: LoadEffect,
  { preset, effect, src, follow, ...props }: EffectProps,
): ReactNode {
  const [own, passed] = splitProps(kit.entries, props)
  const opened = useParticleStore(({ effects }) => (props.name ? effects[props.name] : undefined))
  const file = useEffectFile(kit, loadEffect, effect ? undefined : src)
  const given = opened ?? effect ?? file.effect
  // For the panel, which writes JSX in terms of the preset. Each layer puts its own config in this place.
  if (!given && !src) own.written = { ...own.written, preset }
  const node = useNode(EffectNode, kit, adapter, (player, context) => {
    player.follow(follow)
    player.update(own, context, () => given ?? (src ? undefined : effectOf(kit, preset)))
    player.loadFailed(file.error)
  })
  return renderNode(node, passed)
}
