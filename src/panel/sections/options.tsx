'use client'

import { memo, type ReactNode } from 'react'
import { GROUPS } from '../../config/feature.js'
import { QUALITY_LIMITS, TIME_SCALE_LIMITS, type ParticleState } from '../../store/store.js'
import type { Tunable } from '../../store/tunable.js'
import { boolean } from '../../values/choices.js'
import { number } from '../../values/numbers.js'
import { same } from '../../values/same.js'
import { useEditor } from '../context.js'
import { SelectField } from '../controls/fields.js'
import { Option } from '../controls/option.js'
import { Row } from '../controls/row.js'
import type { Slot } from '../leva-slots.js'
import type { Editor } from '../model/editor.js'
import {
  hasParticles,
  optionsOf,
  valuesOf,
  type StoreSnapshot,
  type TargetOptions,
} from '../model/target-options.js'

function folderOf({ kit }: Tunable, key: string): string {
  const group = GROUPS.find((each) => kit && key in kit.groups[each]) ?? 'options'
  return group[0].toUpperCase() + group.slice(1)
}

/** Choosing another preset drops the overrides that were made for the previous one. */
function presetRow(editor: Editor, { target, preset }: TargetOptions): ReactNode {
  if (target.kind === 'effect') return <p className="rpk-aside">A change here reaches every layer.</p>
  return (
    <Row label="preset" path="preset">
      <SelectField
        label="preset"
        blank="as written"
        options={[undefined, ...target.kit!.presetNames()]}
        value={preset}
        onChange={(next) => editor.replace(target.name, next ? { preset: next } : {})}
      />
    </Row>
  )
}

interface TunedOptionProps {
  name: string
  option: string
  schema: unknown
  value: unknown
  tuned: boolean
}

/** Compared by value, so that a drag renders one option again and not sixty. */
const TunedOption = memo(
  function TunedOption({ name, option, schema, value, tuned }: TunedOptionProps): ReactNode {
    const editor = useEditor()
    const set = (next: unknown): void => editor.set(name, option, next)
    const onReset = tuned ? () => set(undefined) : undefined
    return (
      <Option label={option} path={option} schema={schema} value={value} onChange={set} onReset={onReset} />
    )
  },
  (before, now) =>
    before.schema === now.schema && before.tuned === now.tuned && same(before.value, now.value),
)

/** A slot for each option of a target's schema. */
export function optionSlots(editor: Editor, snapshot: StoreSnapshot, target: Tunable): Slot[] {
  const targetOptions = optionsOf(snapshot, target)
  const values = valuesOf(targetOptions)
  const { name } = target
  const slots = Object.entries(targetOptions.entries).map(([key, schema]): Slot => {
    const own = {
      option: key,
      schema,
      value: values[key],
      tuned: snapshot.overrides[name]?.[key] !== undefined,
    }
    return { folder: folderOf(target, key), key, content: <TunedOption key={name} name={name} {...own} /> }
  })
  return hasParticles(target)
    ? [{ key: 'preset', content: presetRow(editor, targetOptions) }, ...slots]
    : slots
}

const storeEntries = {
  timeScale: number(TIME_SCALE_LIMITS),
  quality: number(QUALITY_LIMITS),
  paused: boolean(),
}

/** The store's own values, which reach unnamed effects too. */
export function storeSlots(editor: Editor, state: ParticleState): Slot[] {
  return Object.entries(storeEntries).map(([key, schema]) => ({
    folder: 'Everything',
    key: `every ${key}`,
    content: (
      <Option
        label={key}
        path={`everything.${key}`}
        schema={schema}
        value={state[key as keyof typeof storeEntries]}
        onChange={(value) => editor.store.setState({ [key]: value })}
      />
    ),
  }))
}
