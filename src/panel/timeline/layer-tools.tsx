'use client'

import type { ReactNode } from 'react'
import { LayerList } from '../../editor/layers.js'
import { findPreset, presetTable } from '../../editor/preset-table.js'
import { layerName } from '../../editor/target-options.js'
import type { Tunable } from '../../store/tunable.js'
import { useEditor } from '../context.js'
import { Button, Menu } from '../controls/button.js'

const namesOf = (layered: boolean): string[] =>
  presetTable.filter(({ preset }) => 'layers' in preset === layered).map(({ name }) => name)

interface LayerToolsProps {
  effect: Tunable
  chosen: Tunable
  onRename(): void
}

/** Adds layers, and acts on the chosen one. */
export function LayerTools({ effect, chosen, onRename }: LayerToolsProps): ReactNode {
  const editor = useEditor()
  const list = new LayerList(editor, effect)
  const name = layerName(effect, chosen)
  const at = chosen === effect ? -1 : list.names.indexOf(name)
  const act = (action: () => void) => () => void editor.attempt(action)
  return (
    <div className="rpk-line">
      <Menu
        label="Add a layer"
        className="rpk-button rpk-primary"
        groups={{ '': ['blank'], 'A preset': namesOf(false), 'All the layers of': namesOf(true) }}
        onChoose={(word, heading) => editor.attempt(() => list.add(heading ? findPreset(word) : undefined))}
      >
        + Layer
      </Menu>
      <Button
        label="Duplicate the layer"
        icon="duplicate"
        disabled={at < 0}
        onClick={act(() => list.duplicate(name))}
      />
      <Button label="Rename the layer" icon="rename" disabled={at < 0} onClick={onRename} />
      <Button
        label="Move the layer up"
        icon="up"
        disabled={at < 1}
        onClick={act(() => list.move(name, at - 1))}
      />
      <Button
        label="Move the layer down"
        icon="down"
        disabled={at < 0 || at === list.names.length - 1}
        onClick={act(() => list.move(name, at + 1))}
      />
      <Button
        label="Remove the layer"
        icon="trash"
        disabled={at < 0}
        onClick={act(() => list.remove(name))}
      />
    </div>
  )
}
