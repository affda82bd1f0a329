'use client'

import { useId, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react'
import type { Limits } from '../../values/numbers.js'
import { useEditor } from '../context.js'
import { LevaBoolean, LevaNumber, LevaSelect, LevaString } from '../leva-internals.js'
import { clamp } from './control.js'
import { parseNumber } from './parse-number.js'
import { isUndo } from '../use-shortcuts.js'

interface FieldProps<Value> {
  /** For assistive technology: a row shows one label for all its inputs. */
  label: string
  value: Value
  onChange(value: Value): void
}

interface LabelledProps {
  label: string
  input(id: string): ReactNode
  /** Given while there is typed text that has not been entered, which Escape or undo takes back. */
  onCancel?: () => void
}

function Labelled({ label, input, onCancel }: LabelledProps): ReactNode {
  const id = useId()
  const cancel = (event: KeyboardEvent): void => {
    if (!onCancel || !(event.key === 'Escape' || isUndo(event))) return
    event.preventDefault()
    onCancel()
  }
  return (
    <div className="rpk-field" onKeyDown={cancel}>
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
  const editor = useEditor()
  const [draft, setDraft] = useState<string>()
  const allowed = (next: number): number =>
    clamp(limits.integer ? Math.round(next) : next, limits.min, limits.max)
  const enter = (text: string): void => {
    editor.endGesture()
    if (limits.endless && /^(∞|inf.*|)$/i.test(text.trim())) return onChange(Infinity)
    const typed = parseNumber(text, label)
    onChange(allowed(typed))
    editor.endGesture()
    if (clamp(typed, limits.min, limits.max) !== typed)
      editor.report(`${label} is at ${typed > allowed(typed) ? 'most' : 'least'} ${allowed(typed)}.`)
  }
  const update = (next: number | ((from: number) => number)): void => {
    setDraft(undefined)
    if (typeof next === 'function') onChange(allowed(nudged(value, next(0), limits)))
    // leva also reports the text on show when an untouched field loses focus, and that text is rounded.
    else if (draft !== undefined) void editor.attempt(() => enter(draft))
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
  return (
    <Labelled
      label={label}
      input={input}
      onCancel={draft === undefined ? undefined : () => setDraft(undefined)}
    />
  )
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
      settings={{
        keys: options.map((option) =>
          typeof option === 'boolean' ? (option ? 'on' : 'off') : String(option ?? blank),
        ),
        values: options,
      }}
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
    <LevaString id={id} rows={0} displayValue={draft ?? value} onChange={setDraft} onUpdate={update} />
  )
  return (
    <Labelled
      label={label}
      input={input}
      onCancel={draft === undefined ? undefined : () => setDraft(undefined)}
    />
  )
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
