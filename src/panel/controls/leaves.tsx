'use client'

import type { ReactNode } from 'react'
import { toPlain } from '../../effects/plain.js'
import { isBetween } from '../../values/between.js'
import type { LeafInfo } from '../../values/leaf.js'
import { useEditor } from '../context.js'
import { ColorControl, PaletteControl } from './colors.js'
import type { ControlProps } from './control.js'
import { CurveControl } from './curve.js'
import { CheckField, SelectField, TextField } from './fields.js'
import { GeometryControl } from './geometry.js'
import { GradientControl } from './gradient.js'
import { NumberControl, RangeControl, RangeVectorControl, VectorControl } from './numbers.js'
import { TextureControl } from './texture.js'

const MAX_EDITABLE_LENGTH = 300

function FollowControl({ path, value, onChange }: ControlProps<unknown>): ReactNode {
  const chosen = value && value !== 'pointer' ? 'from code' : (value ?? undefined)
  return (
    <SelectField
      label={path}
      blank="nothing"
      options={[...new Set([undefined, 'pointer', chosen])]}
      value={chosen}
      onChange={(next) => next !== chosen && onChange(next)}
    />
  )
}

/** For lists of numbers, and for any kind of leaf that has no control of its own. */
function JsonControl({ path, written, onChange }: ControlProps<unknown>): ReactNode {
  const editor = useEditor()
  const { length = 0 } = Object(written) as { length?: number }
  if (length > MAX_EDITABLE_LENGTH)
    return <span className="rpk-aside">{length.toLocaleString('en')} values</span>
  return (
    <TextField
      label={path}
      value={JSON.stringify(toPlain(written))}
      onChange={(text) => editor.attempt(() => onChange(JSON.parse(text)))}
    />
  )
}

const controls: Partial<Record<LeafInfo['kind'], (props: ControlProps<never>) => ReactNode>> = {
  number: NumberControl,
  range: RangeControl,
  pair: VectorControl,
  vector: VectorControl,
  rangeVector: RangeVectorControl,
  curve: CurveControl,
  color: ColorControl,
  palette: PaletteControl,
  gradient: GradientControl,
  texture: TextureControl,
  geometry: GeometryControl,
  follow: FollowControl,
  anchor: (props: ControlProps<never>) =>
    Array.isArray(props.value) ? <VectorControl {...props} /> : <FollowControl {...props} />,
  boolean: ({ path, value, onChange }) => <CheckField label={path} value={value} onChange={onChange} />,
  text: ({ path, value, onChange }) => (
    <TextField label={path} value={value ?? ''} onChange={(text) => onChange(text || undefined)} />
  ),
  choice: ({ path, info, value, onChange }) => (
    <SelectField label={path} options={info.options!} value={value} onChange={onChange} />
  ),
  live: ({ value }) => <span className="rpk-aside">{value ? 'from code' : 'set it in code'}</span>,
}

export function LeafControl(props: ControlProps<unknown>): ReactNode {
  const Control = (!isBetween(props.value) && controls[props.info.kind]) || JsonControl
  return <Control {...(props as ControlProps<never>)} />
}
