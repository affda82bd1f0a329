'use client'

import { useState, type ReactNode } from 'react'
import { useEditor } from '../context.js'
import { FileButton } from './button.js'
import { SelectField, TextField } from './fields.js'

const A_URL = 'a URL'

interface SourceProps {
  path: string
  /** What a file of it is: `image` or `model`. */
  noun: string
  accept: string
  /** What no value means. */
  blank: string
  /** The built-in ones. */
  names: readonly string[]
  /** The one that it has, or a word for where its own came from. */
  chosen?: string
  url?: string
  /** Shown on the place to drop a file. */
  preview?: ReactNode
  /** Gives the file as a data URL, or throws. */
  read(file: File): Promise<string>
  /** Throws if there is nothing of the kind at a URL. */
  check(url: string): Promise<void>
  onName(name?: string): void
  onUrl(url: string): void
}

/** Where a picture or a model comes from: the built-in ones, a URL, or a file that is dropped. */
export function Source({ path, noun, url, onName, onUrl, ...props }: SourceProps): ReactNode {
  const editor = useEditor()
  const [asking, setAsking] = useState(false)
  const served = url?.startsWith('data:') ? undefined : url
  const own = served ? A_URL : url ? noun : props.chosen
  const choose = (next?: string): void => {
    setAsking(next === A_URL)
    if (next !== A_URL && next !== own) onName(next)
  }
  const take = (found: () => Promise<string>): Promise<void> =>
    editor.attempt(async () => {
      onUrl(await found())
      setAsking(false)
    })
  const enter = (typed: string): void => {
    const next = typed.trim()
    if (next) void take(() => props.check(next).then(() => next))
    else choose(undefined)
  }
  return (
    <>
      <SelectField
        label={path}
        blank={props.blank}
        options={[...new Set([undefined, ...props.names, A_URL, own])]}
        value={asking ? A_URL : own}
        onChange={choose}
      />
      {(asking || served) && <TextField label={`${path} URL`} value={served ?? ''} onChange={enter} />}
      <FileButton
        label={`${path} ${noun}`}
        accept={props.accept}
        className="rpk-drop"
        onFiles={([file]) => take(() => props.read(file))}
      >
        {props.preview}
        Drop or pick {noun === 'image' ? 'an image' : 'a .glb model'}
      </FileButton>
    </>
  )
}
