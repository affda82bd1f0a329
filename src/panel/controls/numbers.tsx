'use client'

import { Fragment, useState, type ReactNode } from 'react'
import type { Vec2, Vec3 } from '../../values/numbers.js'
import { Button } from './button.js'
import type { ControlProps } from './control.js'
import { NumberField, SelectField, Slider } from './fields.js'

const AXES = ['x', 'y', 'z']
/** Limits further apart than this are guards against mistakes, not a range to slide over. */
const MAX_SLIDER_SPAN = 10

const shortest = ([low, high]: Vec2): number | Vec2 => (low === high ? low : [low, high])

export function NumberControl({ path, info, value, onChange }: ControlProps<number>): ReactNode {
  const { min = -Infinity, max = Infinity } = info
  const slides = max - min <= MAX_SLIDER_SPAN && !info.integer
  return (
    <div className={slides ? 'rpk-line rpk-slides' : 'rpk-line'}>
      {slides && <Slider label={`${path} slider`} min={min} max={max} value={value} onChange={onChange} />}
      <NumberField
        label={path}
        limits={info}
        value={value}
        dragLabel={slides ? '' : undefined}
        onChange={onChange}
      />
    </div>
  )
}

/** Moving one end past the other moves both, so that min never exceeds max. */
export function RangeControl({
  path,
  info,
  value,
  onChange,
  dragLabel,
}: ControlProps<Vec2> & { dragLabel?: string }): ReactNode {
  const [low, high] = value
  if (info.oftenFixed && low === high)
    return (
      <div className="rpk-line">
        <NumberField label={path} limits={info} value={low} onChange={onChange} />
        <Button label={`Make ${path} a range`} icon="add" onClick={() => onChange([low, 2 * low || 1])} />
      </div>
    )
  // No range reaches from a number to Infinity.
  const setLow = (next: number): void =>
    onChange(shortest([next, high === Infinity ? next : Math.max(next, high)]))
  const setHigh = (next: number): void =>
    onChange(shortest([next === Infinity ? next : Math.min(low, next), next]))
  return (
    <div className="rpk-line">
      <NumberField label={`${path} min`} dragLabel={dragLabel} limits={info} value={low} onChange={setLow} />
      <span className="rpk-aside">to</span>
      <NumberField
        label={`${path} max`}
        dragLabel={dragLabel}
        limits={info}
        value={high}
        onChange={setHigh}
      />
    </div>
  )
}

export function VectorControl({ path, info, value, onChange }: ControlProps<Vec2 | Vec3>): ReactNode {
  return (
    <div className="rpk-line">
      {value.map((part, axis) => (
        <NumberField
          key={axis}
          label={`${path} ${AXES[axis]}`}
          dragLabel={AXES[axis]}
          limits={info}
          value={part}
          onChange={(next) => onChange(value.with(axis, next))}
        />
      ))}
    </div>
  )
}

/** Two numbers, which are x and y in all but `rimFade`. */
export function PairControl(props: ControlProps<Vec2>): ReactNode {
  const { path, info, value, onChange } = props
  if (path !== 'rimFade') return <VectorControl {...props} />
  return ['clear', 'solid'].map((end, i) => (
    <Fragment key={end}>
      {i > 0 && <span className="rpk-aside">to</span>}
      <NumberField
        label={`${path} ${end}`}
        limits={info}
        value={value[i]}
        onChange={(next) => onChange(value.with(i, next))}
      />
    </Fragment>
  ))
}

/** One number for all three axes, until they are set apart. */
export function ScaleControl(props: ControlProps<Vec3>): ReactNode {
  const { path, info, value, onChange } = props
  const [apart, setApart] = useState(false)
  if (!apart && value.some((part) => part !== value[0])) setApart(true)
  if (apart) return <VectorControl {...props} />
  return (
    <div className="rpk-line">
      <NumberField label={path} limits={info} value={value[0]} onChange={onChange} />
      <Button label={`Set each axis of ${path}`} icon="add" onClick={() => setApart(true)} />
    </div>
  )
}

/** A whole number, or one of a few words. */
export function IndexControl({ path, info, value, onChange }: ControlProps<number | string>): ReactNode {
  const word = typeof value === 'string' ? value : undefined
  return (
    <div className="rpk-line">
      <SelectField
        label={`Kind of ${path}`}
        blank="number"
        options={[undefined, ...info.options!]}
        value={word}
        onChange={(next) => onChange(next ?? 0)}
      />
      {typeof value === 'number' && (
        <NumberField label={path} limits={info} value={value} onChange={onChange} />
      )}
    </div>
  )
}

export function RangeVectorControl({ path, value, onChange, ...rest }: ControlProps<Vec2[]>): ReactNode {
  return value.map((range, axis) => (
    <RangeControl
      {...rest}
      key={axis}
      path={`${path} ${AXES[axis]}`}
      dragLabel={AXES[axis]}
      value={range}
      onChange={(next) => onChange(value.map((other, i) => (i === axis ? next : shortest(other))))}
    />
  ))
}
