'use client'

import { useContext, type ReactNode } from 'react'
import { outline, type Entries, type Outline } from '../../config/outline.js'
import { defined } from '../../editor/target-options.js'
import type { Patch } from '../../store/tunable.js'
import { read } from '../../values/structure.js'
import { FieldChoicesContext, useEditor } from '../context.js'
import { BetweenButton } from './between.js'
import { Button, Menu } from './button.js'
import { isCode } from './code.js'
import { docOf } from './docs.js'
import { CheckField, SelectField } from './fields.js'
import { initialValue, isPlainKind, isSwitched, isWide, requiredOf } from './initial-value.js'
import { LeafControl } from './leaves.js'
import { OptionList } from './option-list.js'
import { withMatchingLists } from './point-lists.js'
import { Row, type RowProps } from './row.js'
import { isUsualMember } from './usual.js'

export interface OptionProps extends Omit<RowProps, 'children'> {
  schema: unknown
  /** As it is written. */
  value: unknown
  onChange(value: unknown): void
}

type PartProps<Form> = OptionProps & { topic: string; part: Extract<Outline, { form: Form }> }

interface MembersProps extends Pick<OptionProps, 'path' | 'value' | 'onChange'> {
  topic: string
  entries: Entries
}

/** Leaves whose controls show an absent value themselves. */
const HANDLES_UNDEFINED = ['text', 'texture', 'follow', 'live']

const plainKinds = (kinds: Record<string, Entries>): string[] =>
  Object.keys(kinds).filter((type) => isPlainKind(kinds[type]))

/** The options of one object. One that has no default can be taken away again. */
function Members({ entries, path, topic, onChange, ...props }: MembersProps): ReactNode {
  const value = props.value as Patch
  const keys = Object.keys(entries)
  const set = (key: string, next: unknown): void => onChange(defined({ ...value, [key]: next }))
  const render = (key: string): ReactNode => {
    const { optional, fallback } = outline(entries[key])
    const removable = optional && fallback === undefined && value[key] !== undefined
    return (
      <Option
        label={key}
        path={`${path}.${key}`}
        topic={`${topic}.${key}`}
        schema={entries[key]}
        value={value[key] === undefined ? fallback : value[key]}
        onChange={(next) => set(key, next)}
        onReset={removable ? () => set(key, undefined) : undefined}
      />
    )
  }
  return (
    keys.length > 0 && (
      <div className="rpk-stack rpk-nested">
        <OptionList
          key={topic}
          label={path}
          keys={keys}
          inUse={(key) => value[key] !== undefined || isUsualMember(topic, entries, key)}
          render={render}
          onPick={(key) => isSwitched(entries[key]) && set(key, initialValue(entries[key], key))}
        />
      </div>
    )
  )
}

function LeafOption({ part, value, onChange, ...row }: PartProps<'leaf'>): ReactNode {
  const { path, label } = row
  const { info, schema, nullable } = part
  const normal = value === undefined || (value === null && nullable) ? undefined : read(schema, value)
  const props = { path, info, value: normal, written: value, onChange }
  const add = (): void => onChange(initialValue(schema, label))
  const wide = isWide(info) || isCode(path)
  const on = normal !== undefined && normal !== null
  const control = <LeafControl {...props} />
  return (
    <>
      <Row {...row}>
        {isWide(info) || nullable ? (
          <div className="rpk-line rpk-switched">
            <CheckField
              label={wide ? path : `Use ${path}`}
              value={on}
              onChange={(use) => (use ? add() : onChange(null))}
            />
            {on && (wide ? info.kind !== 'curveVector' && <BetweenButton {...props} /> : control)}
          </div>
        ) : normal !== undefined || HANDLES_UNDEFINED.includes(info.kind) ? (
          !wide && control
        ) : (
          <Unset path={path} onSet={add} />
        )}
      </Row>
      {(isCode(path) || (wide && on)) && <div className="rpk-stack rpk-nested">{control}</div>}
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

function RecordOption({ part, value, onChange, ...row }: PartProps<'record'>): ReactNode {
  const toggle = (on: boolean): void =>
    onChange(on ? initialValue(part.schema, row.label) : part.nullable ? null : undefined)
  return (
    <>
      <Row {...row}>
        {(part.nullable || !part.fallback) && (
          <CheckField label={row.path} value={!!value} onChange={toggle} />
        )}
      </Row>
      {!!value && <Members {...row} entries={part.entries} value={value} onChange={onChange} />}
    </>
  )
}

/** What two kinds both have, such as a shape's place, goes over to the new one if it is allowed there. */
function asKind(type: string, entries: Entries, { type: _, ...before }: Patch): Patch {
  const kept = Object.entries(before).filter(([key, value]) => {
    try {
      return key in entries && (read(entries[key] as never, value), true)
    } catch {
      return false
    }
  })
  return { type, ...Object.fromEntries(kept), ...requiredOf(entries) }
}

function VariantOption({
  part: { kinds, schema },
  value,
  onChange,
  ...row
}: PartProps<'variant'>): ReactNode {
  const { path, topic } = row
  const type = (value as { type: string } | undefined)?.type
  return (
    <>
      <Row {...row}>
        {type ? (
          <SelectField
            label={`${path}.type`}
            options={[...new Set([...plainKinds(kinds), type])]}
            value={type}
            onChange={(next) => onChange(asKind(next, kinds[next], value as Patch))}
          />
        ) : (
          <Unset path={path} onSet={() => onChange(initialValue(schema))} />
        )}
      </Row>
      {type && (
        <Members
          entries={kinds[type]}
          path={path}
          topic={`${topic}.${type}`}
          value={value}
          onChange={(next) => onChange(withMatchingLists(next as Patch))}
        />
      )}
    </>
  )
}

function ListOption({ part, value, onChange, ...row }: PartProps<'list'>): ReactNode {
  const editor = useEditor()
  const [field] = useContext(FieldChoicesContext)
  const { path, topic } = row
  const items = (value ?? []) as Patch[]
  const item = outline(part.item)
  const write = (next: unknown[]): void => (editor.endGesture(), onChange(next), editor.endGesture())
  const add = (): void => {
    if (path !== 'subEmitters') write([...items, initialValue(part.item)])
    else if (field) write([...items, { on: 'death', field }])
    else editor.report('A sub-emitter emits into another layer or named field; add one first.')
  }
  const addKind = (type: string): void =>
    void (item.form === 'variant' && write([...items, { type, ...requiredOf(item.kinds[type]) }]))
  return (
    <>
      <Row {...row}>
        {item.form === 'variant' ? (
          <Menu label={`Add to ${path}`} groups={{ '': plainKinds(item.kinds) }} onChoose={addKind}>
            + add
          </Menu>
        ) : (
          <Button label={`Add to ${path}`} onClick={add}>
            + add
          </Button>
        )}
      </Row>
      {items.map((one, i) => {
        const type = item.form === 'variant' && String(one.type)
        const own = {
          path: `${path}[${i}]`,
          topic: type ? `${topic}.${type}` : topic,
          value: one,
          onChange: (next: unknown) => onChange((items as unknown[]).with(i, next)),
        }
        const entries = type ? item.kinds[type] : item.form === 'record' && item.entries
        const remove = (
          <Button label={`Remove ${own.path}`} icon="remove" onClick={() => write(items.toSpliced(i, 1))} />
        )
        if (!entries) {
          return (
            <div key={i} className="rpk-nested rpk-item">
              <Option label={String(i)} schema={part.item} {...own} />
              {remove}
            </div>
          )
        }
        return (
          <div key={i} className="rpk-stack rpk-card">
            <div className="rpk-line rpk-card-title">
              <span title={docOf(own.topic)}>{type || `${row.label.replace(/s$/, '')} ${i + 1}`}</span>
              {remove}
            </div>
            <Members entries={entries} {...own} />
          </div>
        )
      })}
    </>
  )
}

/** The controls of one option, whatever its schema. */
export function Option({ topic: given, ...props }: OptionProps): ReactNode {
  const part = outline(props.schema)
  const topic = given ?? props.path
  if (part.form === 'leaf') return <LeafOption {...props} topic={topic} part={part} />
  if (part.form === 'record') return <RecordOption {...props} topic={topic} part={part} />
  if (part.form === 'list') return <ListOption {...props} topic={topic} part={part} />
  return <VariantOption {...props} topic={topic} part={part} />
}
