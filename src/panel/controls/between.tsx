'use client'

import type { ReactNode } from 'react'
import { endsOf, isBetween, type Between } from '../../values/between.js'
import type { Vec3 } from '../../values/numbers.js'
import { Button } from './button.js'
import { ColorControl, PaletteControl, writeColor } from './colors.js'
import type { ControlProps } from './control.js'

type Control<Value> = (props: ControlProps<Value>) => ReactNode

/** Switches a curve or a gradient between one for all particles, and two of which each has a blend. */
export function BetweenButton({ path, value, written, onChange }: ControlProps<unknown>): ReactNode {
  const [first] = endsOf(written)
  return (
    <Button
      label={`Blend two for ${path}`}
      icon="between"
      pressed={isBetween(value)}
      onClick={() => onChange(isBetween(value) ? first : { between: [first, first] })}
    />
  )
}

/** A control that stands twice for a `{ between }`. */
export function orBetween<Value>(Control: Control<Value>): Control<Value | Between<Value>> {
  return function Ends({ value, written, path, onChange, ...rest }) {
    if (!isBetween(value))
      return <Control {...rest} {...{ path, written, onChange }} value={value as Value} />
    const ends = endsOf(written)
    return endsOf(value as Between<Value>).map((end, i) => (
      <Control
        {...rest}
        key={i}
        path={`${path}.between[${i}]`}
        value={end}
        written={ends[i]}
        onChange={(next) => onChange({ between: ends.with(i, next) })}
      />
    ))
  }
}

const ColorEnds = orBetween(ColorControl)

/** One colour, a list to draw from, or two to blend. */
export function ColorsControl(props: ControlProps<Vec3[] | Between<Vec3>>): ReactNode {
  const { path, value, onChange } = props
  const [first, second = first] = (Array.isArray(value) ? value : value.between).map(writeColor)
  const blends = isBetween(value)
  return (
    <div className="rpk-line rpk-tops">
      <div className="rpk-stack rpk-field">
        {blends ? (
          <ColorEnds {...props} value={value} />
        ) : (
          <PaletteControl {...props} value={value as Vec3[]} />
        )}
      </div>
      <Button
        label={`Blend two for ${path}`}
        icon="between"
        pressed={blends}
        onClick={() => onChange(blends ? first : { between: [first, second] })}
      />
    </div>
  )
}
