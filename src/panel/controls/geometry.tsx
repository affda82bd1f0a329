'use client'

import type { ReactNode } from 'react'
import { isMarked } from '../../values/leaf.js'
import type { ControlProps } from './control.js'
import { SelectField, TextField } from './fields.js'

type Geometry = { type?: string; url?: string; node?: string } | null

export function GeometryControl({ path, info, value, onChange }: ControlProps<Geometry>): ReactNode {
  const { type, url, node } = (isMarked(value, 'isBufferGeometry') ? { type: 'from code' } : value) ?? {}
  const chosen = url ? 'from a file' : type
  return (
    <div className="rpk-stack">
      <SelectField
        label={path}
        blank="quad"
        options={[...new Set([undefined, ...info.options!, chosen])]}
        value={chosen}
        onChange={(next) => next !== chosen && onChange(next ? { type: next } : null)}
      />
      <TextField
        label={`${path}.url`}
        value={url ?? ''}
        onChange={(text) => text !== (url ?? '') && onChange(text ? { url: text } : null)}
      />
      {url && (
        <TextField
          label={`${path}.node`}
          value={node ?? ''}
          onChange={(text) => onChange({ url, node: text || undefined })}
        />
      )}
    </div>
  )
}
