import { createParticleStore, type EffectConfig } from 'r3f-particle-kit'
import { fullKit } from '../../../src/features/full-kit.js'
import type { Patch, Tunable } from '../../../src/store/tunable.js'

export const target = (kind: string, name: string, written: Patch, inherited?: Patch): Tunable => ({
  kind,
  name,
  entries: fullKit.entries,
  kit: fullKit,
  written: () => written,
  inherited: () => inherited,
  check() {},
})

/** What an `<Effect>` with these props lists. */
export const effectTargets = (name: string, effect: EffectConfig, props: Patch = {}): Tunable[] => [
  { ...target('effect', name, props), effect: () => effect },
  ...effect.layers.map(({ name: layer, ...preset }) =>
    target('layer', `${name}/${layer}`, { ...props, preset }),
  ),
]

export const listing = (targets: Tunable[], overrides: Record<string, Patch> = {}) => ({
  ...createParticleStore().getState(),
  targets,
  overrides,
})
