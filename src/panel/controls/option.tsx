'use client'

import type { ReactNode } from 'react'
import { outline, type Entries, type Outline } from '../../config/outline.js'
import type { Patch } from '../../store/tunable.js'
import { read } from '../../values/structure.js'
import { isPlainKind, requiredOf, initialValue } from '../model/initial-value.js'
import { defined } from '../model/target-options.js'
import { Button } from './button.js'
import { CheckField, SelectField } from './fields.js'
import { LeafControl } from './leaves.js'
import { Row } from './row.js'

interface ValueProps<Value = unknown> {
  path: string
  /** As it is written. */
  value: Value
  onChange(value: unknown): void
}

export interface OptionProps extends ValueProps {
  label: string
  schema: unknown
  onReset?: () => void
}

type PartProps<Form> = OptionProps & { part: Extract<Outline, { form: Form }> }

/** Leaves whose controls show an absent value themselves. */
const HANDLES_UNDEFINED = ['text', 'texture', 'follow', 'live']

const plainKinds = (kinds: Record<string, Entries>): string[] =>
  Object.keys(kinds).filter((type) => isPlainKind(kinds[type]))

/** The options of one object. One that has no default can be taken away again. */
function Members({ entries, path, value, onChange }: ValueProps<Patch> & { entries: Entries }): ReactNode {
  const options = Object.entries(entries).map(([key, schema]) => {
    const { optional, fallback } = outline(schema)
    const set = (next: unknown): void => onChange(defined({ ...value, [key]: next }))
    const removable = optional && fallback === undefined && value[key] !== undefined
    return (
      <Option
        key={key}
        label={key}
        path={`${path}.${key}`}
        schema={schema}
        value={value[key] === undefined ? fallback : value[key]}
        onChange={set}
        onReset={removable ? () => set(undefined) : undefined}
      />
    )
  })
  return options.length > 0 && <div className="rpk-stack rpk-nested">{options}</div>
}

function LeafOption({ part: { info, schema }, path, value, onChange, ...row }: PartProps<'leaf'>): ReactNode {
  const normal = value === undefined ? undefined : read(schema, value)
  const control = <LeafControl path={path} info={info} value={normal} written={value} onChange={onChange} />
  const switched = info.kind === 'curve' || info.kind === 'gradient'
  const add = (): void => onChange(initialValue(schema))
  return (
    <>
      <Row {...row} path={path}>
        {switched ? (
          <CheckField label={path} value={!!normal} onChange={(on) => (on ? add() : onChange(null))} />
        ) : normal !== undefined || HANDLES_UNDEFINED.includes(info.kind) ? (
          control
        ) : (
          <Unset path={path} onSet={add} />
        )}
      </Row>
      {switched && !!normal && <div className="rpk-stack rpk-nested">{control}</div>}
    </>
  )
}

function Unset({ path, onSet }: { path: string; onSet(): void }): ReactNode {
  return (
    <button type="button" className="rpk-unset" aria-label={`Set ${path}`} onClick={onSet}>
      auto
    </button>
  )
}

function RecordOption({ part, path, value, onChange, ...row }: PartProps<'record'>): ReactNode {
  const toggle = (on: boolean): void =>
    onChange(on ? requiredOf(part.entries) : part.nullable ? null : undefined)
  return (
    <>
      <Row {...row} path={path}>
        {(part.nullable || !part.fallback) && <CheckField label={path} value={!!value} onChange={toggle} />}
      </Row>
      {!!value && <Members entries={part.entries} path={path} value={value as Patch} onChange={onChange} />}
    </>
  )
}

function VariantOption({
  part: { kinds, schema },
  path,
  value,
  onChange,
  ...row
}: PartProps<'variant'>): ReactNode {
  const type = (value as { type: string } | undefined)?.type
  return (
    <>
      <Row {...row} path={path}>
        {type ? (
          <SelectField
            label={`${path}.type`}
            options={[...new Set([...plainKinds(kinds), type])]}
            value={type}
            onChange={(next) => onChange({ type: next, ...requiredOf(kinds[next]) })}
          />
        ) : (
          <Unset path={path} onSet={() => onChange(initialValue(schema))} />
        )}
      </Row>
      {type && <Members entries={kinds[type]} path={path} value={value as Patch} onChange={onChange} />}
    </>
  )
}

function ListOption({ part, path, value, onChange, ...row }: PartProps<'list'>): ReactNode {
  const items = (value ?? []) as Patch[]
  const item = outline(part.item)
  const add = (added: unknown): void => onChange([...items, added])
  return (
    <>
      <Row {...row} path={path}>
        {item.form === 'variant' ? (
          <SelectField
            label={`Add to ${path}`}
            blank="add…"
            options={[undefined, ...plainKinds(item.kinds)]}
            value={undefined}
            onChange={(type) => type && add({ type, ...requiredOf(item.kinds[type]) })}
          />
        ) : (
          <Button label={`Add to ${path}`} icon="add" onClick={() => add(initialValue(part.item))} />
        )}
      </Row>
      {items.map((one, i) => {
        const own = {
          path: `${path}[${i}]`,
          value: one,
          onChange: (next: unknown) => onChange((items as unknown[]).with(i, next)),
        }
        const entries =
          item.form === 'variant' ? item.kinds[one.type as string] : item.form === 'record' && item.entries
        return (
          <div key={i} className="rpk-stack rpk-card">
            <div className="rpk-line rpk-card-title">
              <span>{item.form === 'variant' ? String(one.type) : `${row.label} ${i + 1}`}</span>
              <Button
                label={`Remove ${own.path}`}
                icon="remove"
                onClick={() => onChange(items.toSpliced(i, 1))}
              />
            </div>
            {entries ? (
              <Members entries={entries} {...own} />
            ) : (
              <Option label="" schema={part.item} {...own} />
            )}
          </div>
        )
      })}
    </>
  )
}

/** The controls of one option, whatever its schema. */
export function Option(props: OptionProps): ReactNode {
  const part = outline(props.schema)
  if (part.form === 'leaf') return <LeafOption {...props} part={part} />
  if (part.form === 'record') return <RecordOption {...props} part={part} />
  return part.form === 'list' ? (
    <ListOption {...props} part={part} />
  ) : (
    <VariantOption {...props} part={part} />
  )
}
