'use client'

import type { ReactNode } from 'react'
import { readPicture } from '../../editor/pictures.js'
import { isMarked } from '../../values/leaf.js'
import { isPainting } from '../../values/sprite.js'
import { useEditor } from '../context.js'
import { FileButton } from './button.js'
import type { ControlProps } from './control.js'
import { SelectField } from './fields.js'

export function TextureControl({ path, info, value, onChange }: ControlProps<unknown>): ReactNode {
  const editor = useEditor()
  const own =
    typeof value === 'string'
      ? 'image'
      : isMarked(value, 'isTexture') || isPainting(value)
        ? 'from code'
        : undefined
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
        onFiles={([file]) => editor.attempt(async () => onChange(await readPicture(file)))}
      >
        {typeof value === 'string' && <img src={value} alt="" />}
        Drop or pick an image
      </FileButton>
    </>
  )
}
