'use client'

import type { ReactNode } from 'react'
import type { CurveVector } from '../../values/curve-vector.js'
import { BetweenButton, orBetween } from './between.js'
import type { ControlProps } from './control.js'
import { CurveControl } from './curve.js'
import { CheckField } from './fields.js'
import { Row } from './row.js'

export const CurvesControl = orBetween(CurveControl)

/** A curve for each axis, which is switched on by itself. */
export function CurveVectorControl({
  path,
  info,
  value,
  written,
  onChange,
}: ControlProps<CurveVector>): ReactNode {
  const axes = written as unknown[]
  return value.map((curve, axis) => {
    const own = {
      path: `${path} ${'xyz'[axis]}`,
      info,
      written: axes[axis],
      onChange: (next: unknown) => onChange(axes.with(axis, next)),
    }
    return (
      <div key={axis} className="rpk-stack">
        <Row label={'xyz'[axis]} path={own.path} topic={path}>
          <div className="rpk-line">
            <CheckField
              label={own.path}
              value={!!curve}
              onChange={(on) => own.onChange(on ? [1, 1] : null)}
            />
            {curve && <BetweenButton {...own} value={curve} />}
          </div>
        </Row>
        {curve && <CurvesControl {...own} value={curve} />}
      </div>
    )
  })
}
