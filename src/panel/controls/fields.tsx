'use client'

import { useId, useState, type CSSProperties, type ReactNode } from 'react'
import type { Limits } from '../../values/numbers.js'
import { LevaBoolean, LevaNumber, LevaSelect, LevaString } from '../leva-internals.js'
import { clamp } from './control.js'

interface FieldProps<Value> {
  /** For assistive technology: a row shows one label for all its inputs. */
  label: string
  value: Value
  onChange(value: Value): void
}

function Labelled({ label, input }: { label: string; input(id: string): ReactNode }): ReactNode {
  const id = useId()
  return (
    <div className="rpk-field">
      <label className="rpk-unseen" htmlFor={id}>
        {label}
      </label>
      {input(id)}
    </div>
  )
}

interface NumberFieldProps extends FieldProps<number> {
  limits?: Limits
  /** The letter that is dragged to change it; none beside a slider. */
  dragLabel?: string
}

/** Drags and arrow keys move the second significant digit, so that one gesture suits 0.05 and 5,000. */
function nudged(value: number, steps: number, { integer }: Limits): number {
  const from = Number.isFinite(value) ? value : 10
  const step = Math.max(integer ? 1 : 0.01, 10 ** (Math.floor(Math.log10(Math.abs(from))) - 1))
  return Number((from + steps * step).toFixed(6))
}

export function NumberField({
  label,
  value,
  limits = {},
  dragLabel = '↔',
  onChange,
}: NumberFieldProps): ReactNode {
  const [draft, setDraft] = useState<string>()
  const update = (next: number | ((from: number) => number)): void => {
    // leva also reports the text on show when an untouched field loses focus, and that text is rounded.
    if (typeof next !== 'function' && draft === undefined) return
    setDraft(undefined)
    if (limits.endless && /^(∞|inf.*|)$/i.test(draft?.trim() ?? '0')) return onChange(Infinity)
    const typed = typeof next === 'function' ? nudged(value, next(0), limits) : draft?.trim() ? next : NaN
    if (Number.isFinite(typed))
      onChange(clamp(limits.integer ? Math.round(typed) : typed, limits.min, limits.max))
  }
  const shown = value === Infinity ? '∞' : Number.isInteger(value) ? value : Number(value.toPrecision(4))
  const input = (id: string): ReactNode => (
    <LevaNumber
      id={id}
      label={dragLabel}
      innerLabelTrim={dragLabel.length}
      displayValue={draft ?? shown}
      settings={{ step: 1 }}
      onChange={setDraft}
      onUpdate={update}
    />
  )
  return <Labelled label={label} input={input} />
}

interface SelectFieldProps<Value> extends FieldProps<Value> {
  options: readonly Value[]
  /** What stands for `undefined` among them. */
  blank?: string
}

export function SelectField<Value>({
  label,
  value,
  options,
  blank,
  onChange,
}: SelectFieldProps<Value>): ReactNode {
  const input = (id: string): ReactNode => (
    <LevaSelect
      id={id}
      value={value}
      displayValue={options.indexOf(value)}
      settings={{ keys: options.map((option) => String(option ?? blank)), values: options }}
      onUpdate={onChange}
    />
  )
  return <Labelled label={label} input={input} />
}

export function CheckField({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return <Labelled label={label} input={(id) => <LevaBoolean id={id} value={value} onUpdate={onChange} />} />
}

export function TextField({ label, value, onChange }: FieldProps<string>): ReactNode {
  const [draft, setDraft] = useState<string>()
  const update = (): void => {
    setDraft(undefined)
    if (draft !== undefined) onChange(draft)
  }
  const input = (id: string): ReactNode => (
    <LevaString
      id={id}
      rows={/[\n;]/.test(value) ? 5 : 0}
      displayValue={draft ?? value}
      onChange={setDraft}
      onUpdate={update}
    />
  )
  return <Labelled label={label} input={input} />
}

interface SliderProps extends FieldProps<number> {
  min: number
  max: number
}

export function Slider({ label, onChange, ...range }: SliderProps): ReactNode {
  return (
    <input
      type="range"
      className="rpk-slider"
      aria-label={label}
      step={0.01}
      style={
        { '--filled': `${(100 * (range.value - range.min)) / (range.max - range.min)}%` } as CSSProperties
      }
      {...range}
      onChange={({ target }) => onChange(target.valueAsNumber)}
    />
  )
}
