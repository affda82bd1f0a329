'use client'

import { useState, type ReactNode } from 'react'
import type { Keys } from '../../values/curves.js'
import { Button } from './button.js'
import { clamp, rounded, type ControlProps } from './control.js'
import { NumberField } from './fields.js'
import { useKeys } from './use-keys.js'

export function CurveControl({ path, info, value: keys, onChange }: ControlProps<Keys<number>>): ReactNode {
  const [top, setTop] = useState(1)
  const allowed = (value: number): number => clamp(rounded(value), info.min, info.max)
  const { chosen, dragging, track, handle, move, removal } = useKeys({
    path,
    keys,
    dragged: (_, height) => allowed(height * top),
    added: (_, height) => allowed(height * top),
    nudged: (value, direction) => allowed(value + (direction * top) / 20),
    write: onChange,
  })
  // The vertical scale is frozen during a drag, and fitted to the curve again after it.
  const fitting = Math.max(1, ...keys.map(([, value]) => value))
  if (!dragging && top !== fitting) setTop(fitting)

  const heightOf = (value: number): number => Math.min(1, value / top)
  const line = [[0, keys[0][1]], ...keys, [1, keys.at(-1)![1]]]
    .map(([t, value]) => `${t},${1 - heightOf(value)}`)
    .join(' ')
  const [t, value] = keys[chosen]
  return (
    <>
      <div className="rpk-well">
        <div className="rpk-track rpk-curve" {...track}>
          <svg viewBox="0 0 1 1" preserveAspectRatio="none">
            <polygon points={`0,1 ${line} 1,1`} />
            <polyline points={line} />
          </svg>
          {keys.map(([at, level], i) => (
            <div
              key={i}
              {...handle(i)}
              style={{ left: `${100 * at}%`, top: `${100 - 100 * heightOf(level)}%` }}
            />
          ))}
        </div>
      </div>
      <div className="rpk-line">
        <NumberField label={`${path} t`} dragLabel="t" value={t} onChange={(next) => move(next, value)} />
        <NumberField label={`${path} value`} limits={info} value={value} onChange={(next) => move(t, next)} />
        <Button icon="remove" {...removal} />
      </div>
    </>
  )
}
