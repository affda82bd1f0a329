'use client'

import { memo, type ReactNode } from 'react'
import { GROUPS } from '../../config/feature.js'
import { layerEntries } from '../../config/layer.js'
import { checkShader } from '../../editor/check-shader.js'
import type { Editor } from '../../editor/editor.js'
import { configOf, layersOf, optionsOf, valuesOf } from '../../editor/target-options.js'
import { WholeEffect } from '../../editor/whole-effect.js'
import { QUALITY_LIMITS, TIME_SCALE_LIMITS } from '../../store/store.js'
import type { Tunable } from '../../store/tunable.js'
import { boolean } from '../../values/choices.js'
import { number } from '../../values/numbers.js'
import { same } from '../../values/same.js'
import { docOf } from '../controls/docs.js'
import { initialValue, isSwitched } from '../controls/initial-value.js'
import { matchesName, matchesWithin, OptionList } from '../controls/option-list.js'
import { Option } from '../controls/option.js'
import { Row } from '../controls/row.js'
import { USUAL_EFFECT_OPTIONS, USUAL_OPTIONS } from '../controls/usual.js'
import type { Slot } from '../leva-slots.js'

/** One option of the chosen target, as its row needs it. */
interface Setting {
  key: string
  folder: string
  schema: unknown
  value: unknown
  inUse: boolean
  tuned?: boolean
  /** On an effect's own row: its layers differ. */
  mixed?: boolean
  /** It must read the store afresh, since a row that has not changed keeps the one that it had. */
  set(value: unknown): void
}

/** Compared by value, so that a drag renders one option again and not sixty. */
const SettingRow = memo(
  function SettingRow({ setting, path = setting.key }: { setting: Setting; path?: string }): ReactNode {
    const { key, schema, value, tuned, mixed, set } = setting
    const row = { label: key, path, onReset: tuned ? () => set(undefined) : undefined }
    if (mixed && !/^(forces|colliders|bursts)$/.test(key)) {
      return (
        <Row {...row}>
          <button
            type="button"
            className="rpk-unset"
            aria-label={`Set ${key}`}
            title="The layers differ. Press to give them all the first one's"
            onClick={() => set(value ?? initialValue(schema, key))}
          >
            mixed: set for all
          </button>
        </Row>
      )
    }
    return (
      <>
        <Option {...row} schema={schema} value={value} onChange={set} />
        {mixed && (
          <p className="rpk-aside rpk-nested">Added here, it is in every layer. Each keeps its own.</p>
        )}
      </>
    )
  },
  ({ setting: before }, { setting: now }) =>
    before.schema === now.schema &&
    before.tuned === now.tuned &&
    before.mixed === now.mixed &&
    same(before.value, now.value),
)

function folderOf({ kit }: Tunable, key: string): string {
  if (kit && key in layerEntries) return 'Layer'
  const group = GROUPS.find((each) => kit && key in kit.groups[each]) ?? 'options'
  return group[0].toUpperCase() + group.slice(1)
}

const LAYER_DEFAULTS: Record<string, unknown> = {
  position: [0, 0, 0],
  rotation: [0, 0, 0],
  scale: 1,
  keepColor: false,
}

function ownSettings(editor: Editor, target: Tunable): Setting[] {
  const options = optionsOf(editor.snapshot, target)
  const [config, values] = [configOf(options), valuesOf(options)]
  // `visible` has its switch in the timeline.
  const { visible, ...entries } = options.entries
  return Object.entries(entries).map(([key, schema]) => ({
    key,
    folder: folderOf(target, key),
    schema,
    value: values[key] === undefined && key in layerEntries ? LAYER_DEFAULTS[key] : values[key],
    inUse: !target.kit || USUAL_OPTIONS.includes(key) || config[key] !== undefined,
    tuned: editor.snapshot.overrides[target.name]?.[key] !== undefined,
    set(value) {
      editor.set(target.name, key, value)
      // Broken GLSL is kept, since it may be half written.
      if (key === 'shader')
        void editor.attempt(() => checkShader(configOf(optionsOf(editor.snapshot, target))))
    },
  }))
}

function effectSettings(editor: Editor, effect: Tunable): Setting[] {
  if (layersOf(editor.snapshot, effect).length === 0) return []
  const whole = new WholeEffect(editor.snapshot, effect)
  const tuned = editor.snapshot.overrides[effect.name] ?? {}
  const given = { ...effect.written(), ...tuned }
  // The same sub-emitters in every layer would have one of them emit into itself.
  const { subEmitters, ...entries } = effect.entries
  return Object.entries(entries).map(([key, schema]) => ({
    key,
    folder: folderOf(effect, key),
    schema,
    ...whole.get(key),
    inUse: USUAL_EFFECT_OPTIONS.includes(key) || given[key] !== undefined,
    tuned: tuned[key] !== undefined,
    set: (value) =>
      editor.edit(new WholeEffect(editor.snapshot, effect).set(key, value), `${effect.name}\n${key}`),
  }))
}

/** By name, then by a name inside it, and failing both by its comment. */
function search(settings: Setting[], text: string): Setting[] {
  const named = settings.filter(({ key }) => matchesName(key, text))
  const found = [...new Set([...named, ...settings.filter(({ schema }) => matchesWithin(schema, text))])]
  return found.length > 0 ? found : settings.filter(({ key }) => docOf(key).toLowerCase().includes(text))
}

/** A slot for each group of a target's options or, during a search, one for all that match. */
export function optionSlots(editor: Editor, target: Tunable, text: string): Slot[] {
  const settings = (target.kind === 'effect' ? effectSettings : ownSettings)(editor, target)
  const rowOf = (setting: Setting): ReactNode => (
    <SettingRow key={`${target.name}\n${setting.key}`} setting={setting} />
  )
  if (text) {
    const found = search(settings, text)
    const content = found.length > 0 ? found.map(rowOf) : <p className="rpk-aside">No option matches.</p>
    return [{ key: 'found', content }]
  }
  const named = (key: string): Setting => settings.find((setting) => setting.key === key)!
  const switchOn = ({ key, schema, value, mixed, set }: Setting): void =>
    void (isSwitched(schema) && !value && !mixed && set(initialValue(schema, key)))
  return [...new Set(settings.map(({ folder }) => folder))].map((folder) => ({
    folder,
    key: `${folder} options`,
    content: (
      <OptionList
        key={target.name}
        label={folder}
        keys={settings.filter((setting) => setting.folder === folder).map(({ key }) => key)}
        inUse={(key) => named(key).inUse}
        render={(key) => rowOf(named(key))}
        onPick={(key) => switchOn(named(key))}
      />
    ),
  }))
}

const storeEntries = {
  timeScale: number(TIME_SCALE_LIMITS),
  quality: number(QUALITY_LIMITS),
  paused: boolean(),
}

/** The store's own values, which reach unnamed effects too. */
export function storeSlot(editor: Editor): Slot {
  const content = Object.entries(storeEntries).map(([key, schema]) => (
    <Option
      key={key}
      label={key}
      path={`everything.${key}`}
      topic=""
      schema={schema}
      value={editor.snapshot[key as keyof typeof storeEntries]}
      onChange={(value) => editor.preview.update({ [key]: value })}
    />
  ))
  return { folder: 'Everything', key: 'store', content }
}
