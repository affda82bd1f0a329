'use client'

import { useState, type ReactNode } from 'react'
import { Color } from 'three'
import type { Vec3 } from '../../values/numbers.js'
import { Button } from './button.js'
import { rounded, type ControlProps } from './control.js'
import { NumberField } from './fields.js'

/** A colour picker cannot go above 1, so a brighter colour is shown as a colour times this gain. */
const gainOf = (color: Vec3): number => Math.max(1, ...color)

export const hexOf = (color: Vec3): string =>
  `#${new Color(...color).multiplyScalar(1 / gainOf(color)).getHexString()}`

/** As a hex string where that is exact, and otherwise as linear numbers. */
export function writeColor(color: Vec3): string | Vec3 {
  const hex = hexOf(color)
  return new Color(hex).equals(new Color(...color)) ? hex : color
}

function withGain(hex: string, gain: number): string | number[] {
  if (gain === 1) return hex
  return new Color(hex).toArray().map((part) => rounded(part * gain))
}

type ColorProps = Pick<ControlProps<Vec3>, 'path' | 'value' | 'onChange'>

function Swatch({ path, value, onChange, onFocus }: ColorProps & { onFocus?: () => void }): ReactNode {
  return (
    <input
      type="color"
      className="rpk-swatch"
      aria-label={path}
      value={hexOf(value)}
      onFocus={onFocus}
      onChange={({ target }) => onChange(withGain(target.value, gainOf(value)))}
    />
  )
}

function Gain({ path, value, onChange }: ColorProps): ReactNode {
  const scale = (gain: number): unknown =>
    gain === 1 ? hexOf(value) : value.map((part) => rounded((part * gain) / (Math.max(...value) || 1)))
  return (
    <NumberField
      label={`${path} brightness`}
      dragLabel="×"
      limits={{ min: 1, max: 1000 }}
      value={gainOf(value)}
      onChange={(gain) => onChange(scale(gain))}
    />
  )
}

export function ColorFields(props: ColorProps): ReactNode {
  return (
    <>
      <Swatch {...props} />
      <Gain {...props} />
    </>
  )
}

export function ColorControl(props: ControlProps<Vec3>): ReactNode {
  return (
    <div className="rpk-line">
      <ColorFields {...props} />
    </div>
  )
}

export function PaletteControl({ path, value, onChange }: ControlProps<Vec3[]>): ReactNode {
  const [focused, setFocused] = useState(0)
  const chosen = Math.min(focused, value.length - 1)
  const colors: unknown[] = value.map(writeColor)
  const write = (next: unknown[]): void => onChange(next.length === 1 ? next[0] : next)
  const propsOf = (i: number): ColorProps => ({
    path: `${path}[${i}]`,
    value: value[i],
    onChange: (color) => write(colors.with(i, color)),
  })
  const swatches = value.map((_, i) => <Swatch key={i} {...propsOf(i)} onFocus={() => setFocused(i)} />)
  return (
    <>
      {value.length > 1 && <div className="rpk-line rpk-wraps">{swatches}</div>}
      <div className="rpk-line">
        {value.length === 1 && swatches}
        <Gain {...propsOf(chosen)} />
        <Button label={`Add to ${path}`} icon="add" onClick={() => write([...colors, colors[chosen]])} />
        {value.length > 1 && (
          <Button
            label={`Remove ${path}[${chosen}]`}
            icon="remove"
            onClick={() => write(colors.toSpliced(chosen, 1))}
          />
        )}
      </div>
    </>
  )
}

/** More than this many came from a program, and nobody edits them one by one. */
const MAX_SWATCHES = 32

/** A colour for each point, which in normal form is numbers in threes. */
export function ColorListControl({ path, value, onChange }: ControlProps<ArrayLike<number>>): ReactNode {
  const length = value.length / 3
  if (length > MAX_SWATCHES) return <span className="rpk-aside">{length.toLocaleString('en')} colours</span>
  const colors = Array.from({ length }, (_, i) => [0, 1, 2].map((part) => value[3 * i + part]) as Vec3)
  return (
    <div className="rpk-line rpk-wraps">
      {colors.map((color, i) => (
        <Swatch
          key={i}
          path={`${path}[${i}]`}
          value={color}
          onChange={(next) => onChange(colors.map<unknown>(writeColor).with(i, next))}
        />
      ))}
    </div>
  )
}
