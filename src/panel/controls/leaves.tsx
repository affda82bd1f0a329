'use client'

import { useContext, type ReactNode } from 'react'
import { toPlain } from '../../effects/plain.js'
import { show } from '../../values/error.js'
import type { LeafInfo } from '../../values/leaf.js'
import { FieldChoicesContext, useEditor } from '../context.js'
import { CurvesControl, CurveVectorControl } from './axes.js'
import { ColorsControl, orBetween } from './between.js'
import { CodeControl, isCode } from './code.js'
import { ColorControl, ColorListControl } from './colors.js'
import type { ControlProps } from './control.js'
import { CheckField, SelectField, TextField } from './fields.js'
import { GeometryControl } from './geometry.js'
import { GradientControl } from './gradient.js'
import {
  IndexControl,
  NumberControl,
  PairControl,
  ScaleControl,
  RangeControl,
  RangeVectorControl,
  VectorControl,
} from './numbers.js'
import { AnchorControl, FollowControl, PointsControl } from './places.js'
import { TextureControl } from './texture.js'

const MAX_EDITABLE_LENGTH = 300

/** A sub-emitter's `field` is a choice of layers and fields; any other text is typed. */
function TextControl(props: ControlProps<string | undefined>): ReactNode {
  const { path, value, onChange } = props
  const fields = useContext(FieldChoicesContext)
  if (isCode(path)) return <CodeControl {...props} />
  return /^subEmitters\[\d+\]\.field$/.test(path) ? (
    <SelectField label={path} options={[...new Set([...fields, value])]} value={value} onChange={onChange} />
  ) : (
    <TextField label={path} value={value ?? ''} onChange={(text) => onChange(text || undefined)} />
  )
}

/** For lists of numbers, and for any kind of leaf that has no control of its own. */
function JsonControl({ path, written, onChange }: ControlProps<unknown>): ReactNode {
  const editor = useEditor()
  const { length = 0 } = Object(written) as { length?: number }
  if (length > MAX_EDITABLE_LENGTH)
    return <span className="rpk-aside">{length.toLocaleString('en')} values</span>
  const enter = (text: string): void => {
    try {
      onChange(JSON.parse(text))
    } catch {
      editor.report(`${path}: ${show(text)} is not a list such as [0, 1.5, 2]`)
    }
  }
  return <TextField label={path} value={JSON.stringify(toPlain(written))} onChange={enter} />
}

const controls: Partial<Record<LeafInfo['kind'], (props: ControlProps<never>) => ReactNode>> = {
  number: NumberControl,
  range: RangeControl,
  index: IndexControl,
  pair: PairControl,
  vector: (props) => (props.info.uniform ? <ScaleControl {...props} /> : <VectorControl {...props} />),
  rangeVector: RangeVectorControl,
  curve: CurvesControl,
  curveVector: CurveVectorControl,
  color: ColorControl,
  colors: ColorListControl,
  palette: ColorsControl,
  gradient: orBetween(GradientControl),
  texture: TextureControl,
  geometry: GeometryControl,
  follow: FollowControl,
  anchor: AnchorControl,
  vectors: PointsControl,
  boolean: ({ path, value, onChange }) => <CheckField label={path} value={value} onChange={onChange} />,
  text: TextControl,
  choice: ({ path, info, value, onChange }) => (
    <SelectField label={path} options={info.options!} value={value} onChange={onChange} />
  ),
  live: ({ value }) => <span className="rpk-aside">{value ? 'from code' : 'set it in code'}</span>,
}

export function LeafControl(props: ControlProps<unknown>): ReactNode {
  const Control = controls[props.info.kind] ?? JsonControl
  return <Control {...(props as ControlProps<never>)} />
}
