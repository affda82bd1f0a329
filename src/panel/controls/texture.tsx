'use client'

import type { ReactNode } from 'react'
import { show } from '../../values/error.js'
import { isMarked } from '../../values/leaf.js'
import { useEditor } from '../context.js'
import { FileButton } from './button.js'
import type { ControlProps } from './control.js'
import { SelectField } from './fields.js'

/** Its data URL is a third larger, and has to fit an effect file and `localStorage`. */
const MAX_IMAGE_BYTES = 3_000_000

/** An image as a data URL, which can be copied, saved and restored like any other value. */
async function readImage(file: File): Promise<string> {
  if (file.size > MAX_IMAGE_BYTES)
    throw new Error(`${show(file.name)} is over 3 MB; shrink it, or serve it and give its URL as the texture`)
  const url = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(file)
  })
  try {
    await Object.assign(new Image(), { src: url }).decode()
  } catch {
    throw new Error(`${show(file.name)} is not an image that this browser reads`)
  }
  return url
}

export function TextureControl({ path, info, value, onChange }: ControlProps<unknown>): ReactNode {
  const editor = useEditor()
  const own = typeof value === 'string' ? 'image' : isMarked(value, 'isTexture') ? 'from code' : undefined
  const chosen = own ?? (value as { sprite: string } | null)?.sprite
  return (
    <>
      <SelectField
        label={path}
        blank="soft disc"
        options={[undefined, ...(info.options ?? []), ...(own ? [own] : [])]}
        value={chosen}
        onChange={(sprite) => sprite !== chosen && onChange(sprite ? { sprite } : null)}
      />
      <FileButton
        label={`${path} image`}
        accept="image/*"
        className="rpk-drop"
        onFile={(file) => editor.attempt(async () => onChange(await readImage(file)))}
      >
        {typeof value === 'string' && <img src={value} alt="" />}
        Drop or pick an image
      </FileButton>
    </>
  )
}
