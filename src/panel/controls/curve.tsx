'use client'

import { useState, type ReactNode } from 'react'
import type { Keys } from '../../values/curves.js'
import { Button, Menu } from './button.js'
import { clamp, rounded, type ControlProps } from './control.js'
import { NumberField } from './fields.js'
import { useKeys } from './use-keys.js'

const SHAPES: Record<string, number[]> = {
  level: [1, 1],
  rise: [0, 1],
  fall: [1, 0],
  'rise and fall': [0, 0.7, 1, 0.7, 0],
  'rise, hold, fall': [0, 1, 1, 1, 1, 1, 0],
  'rise fast': [0, 0.6, 0.85, 0.95, 1],
  'fall fast': [1, 0.4, 0.15, 0.05, 0],
  'fall late': [1, 1, 1, 0.7, 0],
}

export function CurveControl({ path, info, value: keys, onChange }: ControlProps<Keys<number>>): ReactNode {
  const [[bottom, top], setScale] = useState([0, 1])
  const at = (height: number): number => allowed(bottom + height * (top - bottom))
  const allowed = (value: number): number => clamp(rounded(value), info.min, info.max)
  const { chosen, dragging, track, handle, move, removal } = useKeys({
    path,
    keys,
    dragged: (_, height) => at(height),
    added: (_, height) => at(height),
    nudged: (value, direction) => allowed(value + (direction * (top - bottom)) / 20),
    write: onChange,
  })
  // The vertical scale is frozen during a drag, and fitted to the curve again after it.
  const values = keys.map(([, value]) => value)
  const fitting: [number, number] = [Math.min(info.min ?? -1, ...values), Math.max(1, ...values)]
  if (!dragging && (bottom !== fitting[0] || top !== fitting[1])) setScale(fitting)

  const heightOf = (value: number): number => clamp((value - bottom) / (top - bottom), 0, 1)
  const line = [[0, keys[0][1]], ...keys, [1, keys.at(-1)![1]]]
    .map(([t, value]) => `${t},${1 - heightOf(value)}`)
    .join(' ')
  const [t, value] = keys[chosen]
  return (
    <>
      <div className="rpk-well">
        <small>{top}</small>
        <div className="rpk-track rpk-curve" {...track}>
          <svg viewBox="0 0 1 1" preserveAspectRatio="none">
            <polygon points={`0,${1 - heightOf(0)} ${line} 1,${1 - heightOf(0)}`} />
            <polyline points={line} />
          </svg>
          {keys.map(([time, level], i) => (
            <div
              key={i}
              {...handle(i)}
              style={{ left: `${100 * time}%`, top: `${100 - 100 * heightOf(level)}%` }}
            />
          ))}
        </div>
      </div>
      <div className="rpk-line">
        <NumberField label={`${path} t`} dragLabel="t" value={t} onChange={(next) => move(next, value)} />
        <NumberField label={`${path} value`} limits={info} value={value} onChange={(next) => move(t, next)} />
        <Button icon="trash" {...removal} />
        <Menu
          label={`Shape of ${path}`}
          groups={{ '': Object.keys(SHAPES) }}
          onChoose={(name) => onChange(SHAPES[name])}
        >
          shape
        </Menu>
      </div>
    </>
  )
}
