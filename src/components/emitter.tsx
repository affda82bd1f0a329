'use client'

import { useContext, type ReactNode, type Ref } from 'react'
import type { PresetProp } from '../presets/lookup.js'
import type { Backend } from '../render/field-view.js'
import { EmitterNode, type EmitterRef, type FieldProp } from './nodes/emitter-node.js'
import { NearestField } from './particle-field.js'
import { splitProps, type CommonProps } from './props.js'
import { useNode } from './use-node.js'

export interface EmitterProps extends CommonProps, PresetProp {
  /** The field to feed, by name or ref, or `null` for its own. Default: the nearest above, unless it has a `preset`. */
  field?: FieldProp
  ref?: Ref<EmitterRef>
}

export function useEmitter(backend: Backend, { field, ...props }: EmitterProps): ReactNode {
  const [own, passed] = splitProps(props)
  const above = useContext(NearestField)
  const node = useNode(EmitterNode, backend, (emitter, surroundings) =>
    emitter.update(own, surroundings, field, above),
  )
  return <primitive {...passed} object={node.object} />
}
