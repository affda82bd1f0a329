import { EFFECT_VERSION, type EffectConfig } from '../effects/effect.js'
import { bracket } from '../effects/print.js'
import { fullKit } from '../features/full-kit.js'
import type { Patch, Tunable } from '../store/tunable.js'
import { same } from '../values/same.js'
import { JsxWriter, samePlain, type Jsx } from './jsx-writer.js'
import { asEffect, presetTable, presetValue } from './preset-table.js'
import {
  configOf,
  defined,
  effectOf,
  hasParticles,
  layerName,
  layersOf,
  optionsOf,
  resolved,
  splitLayer,
} from './target-options.js'
import type { StoreSnapshot, TargetOptions } from './target-options.js'

const tags: Record<string, string> = { emitter: 'Emitter', field: 'ParticleField' }

/** The options without each one that changes nothing when it is laid over `base`. */
function differences(targetOptions: TargetOptions, base: Patch): Patch {
  const needed = { ...(base === targetOptions.base ? targetOptions.given : configOf(targetOptions)) }
  if (!hasParticles(targetOptions.target)) return needed
  const wanted = resolved({ ...base, ...needed })
  for (const key of Object.keys(needed)) {
    // A field's emitters inherit its props, so even one that equals the default has an effect.
    if (targetOptions.target.kind === 'field' && base[key] === undefined) continue
    if (same(resolved({ ...base, ...needed, [key]: base[key] }), wanted)) delete needed[key]
  }
  return needed
}

/** One config, in terms of its preset if that has a name. */
function singleJsx(
  writer: JsxWriter,
  tag: string,
  name: string,
  options: TargetOptions,
  named = options.preset,
): Jsx {
  const listed = presetTable.find(
    ({ preset, builtIn }) => !builtIn && !('layers' in preset) && samePlain(preset, options.base),
  )
  const preset = named ?? listed?.preset
  const base = preset || options.target.inherited?.() ? options.base : {}
  return writer.element(tag, writer.attributes({ name, preset, ...differences(options, base) }))
}

/** A layer as an object, which spreads the preset's layer that it was made from, if there is one. */
function layerJsx(writer: JsxWriter, options: TargetOptions, name: string): string {
  // A rename changes the names in sub-emitters, and a layer may have been moved; it is still that preset's.
  const essence = (config: Patch): Patch => ({ ...splitLayer(config).config, subEmitters: undefined })
  const isOrigin = (config: Patch): boolean =>
    Object.keys(defined(config)).every((key) => key in options.base) &&
    samePlain(essence(config), essence(options.base))
  for (const listed of presetTable) {
    const layered = 'layers' in listed.preset
    for (const [i, { name: listedName, ...config }] of asEffect(listed).layers.entries()) {
      if (!isOrigin(config)) continue
      // After a reload the layer has a preset's painted pictures as data URLs, which the code need not spell out.
      const base = { ...options.base, ...defined(essence(config)) }
      return writer.object(
        { ...(!(layered && name === listedName) && { name }), ...differences({ ...options, base }, config) },
        `${writer.reference(listed)}${layered ? `.layers[${i}]` : ''}`,
      )
    }
  }
  return writer.object({ name, ...differences(options, {}) })
}

/** The layered preset whose layers the editor has given an effect, if it has. */
function presetOf(effect: Tunable): unknown {
  const { layers } = effect.effect!()
  const names = (of: EffectConfig['layers']): string[] => of.map(({ name }) => name)
  const listed = presetTable.find(
    ({ preset }) =>
      'layers' in preset && same(names(preset.layers), names(layers)) && samePlain(preset.layers, layers),
  )
  return listed && presetValue(listed)
}

function effectJsx(writer: JsxWriter, snapshot: StoreSnapshot, effect: Tunable): Jsx {
  const { name } = effect
  const { preset, ...props } = effect.written()
  const layers = layersOf(snapshot, effect)
  const tuned = snapshot.overrides[name] ?? {}
  if (typeof preset === 'string' && fullKit.presetNames().includes(preset)) {
    const options = optionsOf(snapshot, layers[0])
    const swapped = snapshot.overrides[layers[0].name]?.preset ?? tuned.preset
    // An `<Effect>`'s own `position` would move its forces and colliders too.
    const placed = Object.keys(splitLayer(options.given).own).length > 0
    if (typeof swapped !== 'object' && !placed)
      return singleJsx(writer, 'Effect', name, options, options.preset ?? preset)
  }
  const listed = snapshot.effects[name]
    ? presetOf(effect)
    : (typeof preset === 'string' || presetTable.some((one) => one.preset === preset)) && preset
  // As a prop, a seed counts up through the layers; as an override it is the same in each.
  if (
    listed &&
    tuned.seed === undefined &&
    !tuned.preset &&
    !layers.some((one) => snapshot.overrides[one.name])
  )
    return writer.element('Effect', writer.attributes({ name, preset: listed, ...props, ...tuned }))
  const written = layers.map((layer) =>
    layerJsx(writer, optionsOf(snapshot, layer), layerName(effect, layer)),
  )
  const literal = bracket('{', [`version: ${EFFECT_VERSION}`, `layers: ${bracket('[', written, ']')}`], '}')
  return writer.element('Effect', [...writer.attributes({ name }), `effect={${literal}}`])
}

/** The element that gives what a target now shows, with only what differs from its preset, under its imports. */
export function toJsx(snapshot: StoreSnapshot, target: Tunable): Jsx {
  const writer = new JsxWriter(target.entry)
  const effect = effectOf(snapshot, target)
  if (effect) return effectJsx(writer, snapshot, effect)
  return singleJsx(writer, tags[target.kind] ?? target.kind, target.name, optionsOf(snapshot, target))
}
