'use client'

import type { ReactNode } from 'react'
import type { Vec3 } from '../../values/numbers.js'
import { Button } from './button.js'
import { rounded, type ControlProps } from './control.js'
import { SelectField } from './fields.js'
import { VectorControl } from './numbers.js'

const FROM_CODE = 'from code'
/** More than this many came from a program, and nobody edits them one by one. */
const MAX_POINTS = 32

/** `blank` names the choice of following nothing. */
export function FollowControl({
  path,
  value,
  onChange,
  blank = 'nothing',
}: ControlProps<unknown> & { blank?: string }): ReactNode {
  const chosen = value && value !== 'pointer' ? FROM_CODE : (value ?? undefined)
  return (
    <SelectField
      label={path}
      blank={blank}
      options={[...new Set([undefined, 'pointer', chosen])]}
      value={chosen}
      onChange={(next) => next !== chosen && onChange(next)}
    />
  )
}

/** A fixed place, or something to follow. */
export function AnchorControl(props: ControlProps<unknown>): ReactNode {
  const fixed = Array.isArray(props.value)
  return (
    <>
      <FollowControl {...props} blank="a fixed place" value={fixed ? undefined : props.value} />
      {fixed && <VectorControl {...props} value={props.value as Vec3} />}
    </>
  )
}

/** A short list of points, which in normal form is numbers in threes. */
export function PointsControl({
  path,
  value,
  onChange,
  ...rest
}: ControlProps<Partial<ArrayLike<number>>>): ReactNode {
  if (value.length === undefined) return <span className="rpk-aside">{FROM_CODE}</span>
  const length = value.length / 3
  if (length > MAX_POINTS) return <span className="rpk-aside">{length.toLocaleString('en')} points</span>
  const points = Array.from({ length }, (_, i) => [0, 1, 2].map((axis) => value[3 * i + axis]) as Vec3)
  const [last = [0, 0, 0], before = [last[0] - 1, last[1], last[2]]] = points.toReversed()
  const next = last.map((part, axis) => rounded(2 * part - before[axis]))
  return (
    <>
      {points.map((point, i) => (
        <div key={i} className="rpk-line rpk-point">
          <VectorControl
            {...rest}
            path={`${path}[${i}]`}
            value={point}
            onChange={(moved) => onChange(points.with(i, moved as Vec3))}
          />
          <Button
            label={`Remove ${path}[${i}]`}
            icon="remove"
            onClick={() => onChange(points.toSpliced(i, 1))}
          />
        </div>
      ))}
      <Button label={`Add to ${path}`} onClick={() => onChange([...points, next])}>
        + add
      </Button>
    </>
  )
}
