'use client'

import type { ReactNode } from 'react'
import { readColor } from '../../values/colors.js'
import { sampleCurve, type Keys } from '../../values/curves.js'
import type { Vec3 } from '../../values/numbers.js'
import { Button } from './button.js'
import { ColorFields, hexOf, writeColor } from './colors.js'
import { rounded, type ControlProps } from './control.js'
import { useKeys } from './use-keys.js'

function colorAt(keys: Keys<Vec3>, t: number): Vec3 {
  const channel = (index: number): Keys<number> => keys.map(([at, color]) => [at, color[index]])
  return [0, 1, 2].map((index) => rounded(sampleCurve(channel(index), t))) as Vec3
}

export function GradientControl({ path, value: keys, onChange }: ControlProps<Keys<Vec3>>): ReactNode {
  const { chosen, track, handle, move, removal } = useKeys({
    path,
    keys,
    dragged: (color) => color,
    nudged: (color) => color,
    added: (t) => colorAt(keys, t),
    write: (next) => onChange(next.map(([t, color]) => [t, writeColor(color)])),
  })
  const stops = [[0, keys[0][1]] as const, ...keys].map(([t, color]) => `${hexOf(color)} ${100 * t}%`)
  const [t, color] = keys[chosen]
  return (
    <>
      <div className="rpk-well">
        <div
          className="rpk-track rpk-gradient"
          style={{ background: `linear-gradient(to right in srgb-linear, ${stops.join(', ')})` }}
          {...track}
        >
          {keys.map(([at, stop], i) => (
            <div
              key={i}
              {...handle(i)}
              style={{ left: `${100 * at}%`, top: '50%', background: hexOf(stop) }}
            />
          ))}
        </div>
      </div>
      <div className="rpk-line">
        <ColorFields path={`${path} colour`} value={color} onChange={(next) => move(t, readColor(next)!)} />
        <Button icon="trash" {...removal} />
      </div>
    </>
  )
}
