import { EFFECT_VERSION, type EffectConfig, type EffectLayer } from '../../effects/effect.js'
import type { Patch, Tunable } from '../../store/tunable.js'
import { show } from '../../values/error.js'
import { same } from '../../values/same.js'
import type { Editor } from './editor.js'
import {
  configOf,
  defined,
  effectOf,
  layersOf,
  resolved,
  optionsOf,
  type StoreSnapshot,
} from './target-options.js'

export const layerName = (effect: Tunable, layer: Tunable): string => layer.name.slice(effect.name.length + 1)

/** All that a target now runs, or that its effect does, with no preset left to look up. */
export function toEffect(snapshot: StoreSnapshot, target: Tunable): EffectConfig {
  const effect = effectOf(snapshot, target)
  const layer = (name: string, of: Tunable): EffectLayer => ({ name, ...configOf(optionsOf(snapshot, of)) })
  return {
    version: EFFECT_VERSION,
    layers: effect
      ? layersOf(snapshot, effect).map((one) => layer(layerName(effect, one), one))
      : [layer(target.name, target)],
  }
}

/** The overrides that keep `props` from changing `config`. One with no default, such as `seed`, has to stay. */
function cancelProps(props: Patch, config: Patch): Patch {
  const { preset, ...own } = defined(props)
  const [wanted, actual] = [resolved(config), resolved({ ...config, ...own })]
  const differing = Object.keys(wanted).filter((key) => !same(wanted[key], actual[key]))
  return defined(Object.fromEntries(differing.map((key) => [key, config[key] ?? wanted[key]])))
}

/** Plays a file in place of a target, or of the effect that it belongs to, as one step of the history. */
export function openEffect(editor: Editor, target: Tunable, file: EffectConfig): void {
  const effect = effectOf(editor.store.getState(), target)
  if (effect) {
    const masks = file.layers.map(({ name, ...config }) => {
      const mask = cancelProps(effect.written(), config)
      return [`${effect.name}/${name}`, Object.keys(mask).length > 0 ? mask : undefined]
    })
    if (masks.length === 0) throw new Error('The file has no layers')
    const overrides = { ...editor.resetOf(effect).overrides, ...Object.fromEntries(masks) }
    return editor.commit({ overrides, effects: { [effect.name]: file } })
  }
  if (file.layers.length !== 1) {
    throw new Error(
      `The file has ${file.layers.length} layers and ${show(target.name)} has one; open it on an <Effect>`,
    )
  }
  const { name, ...preset } = file.layers[0]
  const patch = { preset, ...cancelProps(target.written(), preset) }
  target.check(patch)
  editor.commit({ overrides: { [target.name]: patch } })
}
