'use client'

import type { ReactNode } from 'react'
import { resetOf, combine } from '../../editor/change.js'
import { asEffect, findPreset, presetTable, presetValue } from '../../editor/preset-table.js'
import { EFFECT_VERSION } from '../../effects/effect.js'
import type { Tunable } from '../../store/tunable.js'
import { same } from '../../values/same.js'
import { useEditor } from '../context.js'
import { Menu } from '../controls/button.js'
import { SelectField } from '../controls/fields.js'
import { Row } from '../controls/row.js'

const FROM_A_FILE = 'from a file'

function StartOver({ effect }: { effect: Tunable }): ReactNode {
  const editor = useEditor()
  const startFrom = (name: string, heading: string): void => {
    const layers = heading ? asEffect(findPreset(name)!) : ({ version: EFFECT_VERSION, layers: [] } as const)
    editor.commit(
      combine(resetOf(editor.snapshot, effect.name, true), { effects: { [effect.name]: layers } }),
    )
    editor.preview.restart(effect.name)
  }
  const groups = { '': ['nothing'], 'A preset': presetTable.map(({ name }) => name) }
  return (
    <>
      <Row label="start over" path="start over">
        <Menu label="Start over from" groups={groups} onChoose={startFrom}>
          from nothing, or a preset
        </Menu>
      </Row>
      <p className="rpk-aside">
        {effect.effect!().layers.length > 0
          ? 'A change below reaches every layer.'
          : 'It has no layers yet. Add one in the timeline, or open a file.'}
      </p>
    </>
  )
}

/** What lies under a target's props. Its tuning stays when that is changed. */
export function PresetRow({ target }: { target: Tunable }): ReactNode {
  const editor = useEditor()
  if (target.kind === 'effect') return <StartOver effect={target} />
  const offered = presetTable.filter(({ preset }) => !('layers' in preset))
  const tuned = editor.snapshot.overrides[target.name]?.preset
  const preset = tuned ?? (target.kind === 'layer' ? undefined : target.written().preset)
  const name =
    offered.find((one) => same(presetValue(one), preset))?.name ?? (tuned ? FROM_A_FILE : undefined)
  const choose = (next: string | undefined): void => {
    if (next === FROM_A_FILE) return
    editor.edit({ overrides: { [target.name]: { preset: next && presetValue(findPreset(next)!) } } })
  }
  return (
    <Row label="preset" path="preset" onReset={tuned ? () => choose(undefined) : undefined}>
      <SelectField
        label="preset"
        blank="as written"
        options={[...new Set([undefined, ...offered.map((one) => one.name), name])]}
        value={name}
        onChange={choose}
      />
    </Row>
  )
}
