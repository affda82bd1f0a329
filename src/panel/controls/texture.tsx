'use client'

import type { ReactNode } from 'react'
import { checkPicture, readPicture } from '../../editor/pictures.js'
import { paintingUrl } from '../../effects/painting-url.js'
import { isMarked } from '../../values/leaf.js'
import { isPainting } from '../../values/sprite.js'
import type { ControlProps } from './control.js'
import { Source } from './source.js'

export function TextureControl({ path, info, value, onChange }: ControlProps<unknown>): ReactNode {
  const url = isPainting(value) ? paintingUrl(value) : typeof value === 'string' ? value : undefined
  return (
    <Source
      path={path}
      noun="image"
      accept="image/*"
      blank={path === 'texture' ? 'soft disc' : 'default'}
      names={info.options as string[]}
      chosen={isMarked(value, 'isTexture') ? 'from code' : (value as { sprite: string } | null)?.sprite}
      url={url}
      preview={url && <img src={url} alt="" />}
      read={readPicture}
      check={(next) => checkPicture(next, path)}
      onName={(sprite) => onChange(sprite ? { sprite } : null)}
      onUrl={onChange}
    />
  )
}
