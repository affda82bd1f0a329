'use client'

import type { ReactNode } from 'react'
import { checkModel, readModel } from '../../editor/models.js'
import { isMarked } from '../../values/leaf.js'
import { useEditor } from '../context.js'
import type { ControlProps } from './control.js'
import { TextField } from './fields.js'
import { Source } from './source.js'

type Geometry = { type?: string; url?: string; node?: string } | null

export function GeometryControl({ path, info, value, onChange }: ControlProps<Geometry>): ReactNode {
  const editor = useEditor()
  const { type, url, node } = (isMarked(value, 'isBufferGeometry') ? { type: 'from code' } : value) ?? {}
  const setNode = (typed: string): Promise<void> =>
    editor.attempt(async () => {
      const model = { url: url!, ...(typed && { node: typed }) }
      await checkModel(model)
      onChange(model)
    })
  return (
    <>
      <Source
        path={path}
        noun="model"
        accept=".glb,.gltf"
        blank="quad"
        names={info.options as string[]}
        chosen={type}
        url={url}
        read={readModel}
        check={(next) => checkModel({ url: next })}
        onName={(next) => onChange(next ? { type: next } : null)}
        onUrl={(next) => onChange({ url: next })}
      />
      {url && (
        <div className="rpk-line" title="The name of a mesh in the file. Default: the first">
          <span className="rpk-aside">node</span>
          <TextField label={`${path}.node`} value={node ?? ''} onChange={setNode} />
        </div>
      )}
    </>
  )
}
