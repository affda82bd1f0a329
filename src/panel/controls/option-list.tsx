'use client'

import { Fragment, useContext, useState, type ReactNode } from 'react'
import { outline, type Entries } from '../../config/outline.js'
import { SearchContext } from '../context.js'
import { Menu } from './button.js'

/** Every word under an option: the keys and the kinds at any depth. */
function wordsOf(schema: unknown): string[] {
  const part = outline(schema)
  if (part.form === 'leaf') return (part.info.options ?? []).map(String)
  if (part.form === 'list') return wordsOf(part.item)
  const members = (entries: Entries): string[] =>
    Object.entries(entries).flatMap(([key, own]) => [key, ...wordsOf(own)])
  if (part.form === 'record') return members(part.entries)
  return Object.entries(part.kinds).flatMap(([type, entries]) => [type, ...members(entries)])
}

const spelt = (word: string): string => word.toLowerCase().replaceAll('colour', 'color').replace(/\W/g, '')

export const matchesName = (key: string, search: string): boolean => spelt(key).includes(spelt(search))

export const matchesWithin = (schema: unknown, search: string): boolean =>
  wordsOf(schema).some((word) => matchesName(word, search))

interface OptionListProps {
  /** Names the menu: "More of …". */
  label: string
  keys: readonly string[]
  /** Whether an option is shown without being asked for. */
  inUse(key: string): boolean
  render(key: string): ReactNode
  /** An option has been picked from the menu. */
  onPick(key: string): void
}

/** The options that are in use, and a menu of the rest. One that has been shown stays, so no row goes from under the pointer. */
export function OptionList({ label, keys, inUse, render, onPick }: OptionListProps): ReactNode {
  const search = useContext(SearchContext)
  const [seen, setSeen] = useState<readonly string[]>([])
  const fresh = keys.filter((key) => !seen.includes(key) && inUse(key))
  if (fresh.length > 0) setSeen([...seen, ...fresh])
  const shown = keys.filter(
    (key) => seen.includes(key) || fresh.includes(key) || (search && matchesName(key, search)),
  )
  const rest = keys.filter((key) => !shown.includes(key))
  const pick = (key: string): void => {
    setSeen([...seen, key])
    onPick(key)
  }
  return (
    <>
      {shown.map((key) => (
        <Fragment key={key}>{render(key)}</Fragment>
      ))}
      {rest.length > 0 && (
        <Menu
          label={`More of ${label}`}
          className="rpk-more"
          groups={{ '': rest.toSorted() }}
          onChoose={pick}
        >
          <b>+</b>
          <span>{rest.join(', ')}</span>
        </Menu>
      )}
    </>
  )
}
