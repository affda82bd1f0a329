'use client'

import { createContext, type ReactNode, type Ref } from 'react'
import type { PresetProp } from '../presets/lookup.js'
import type { Backend } from '../render/field-view.js'
import type { FieldHost } from './nodes/field-host.js'
import { FieldNode, type ParticleFieldRef } from './nodes/field-node.js'
import { splitProps, type CommonProps } from './props.js'
import { useNode } from './use-node.js'

export interface ParticleFieldProps extends CommonProps, PresetProp {
  ref?: Ref<ParticleFieldRef>
}

export const NearestField = /* @__PURE__ */ createContext<FieldHost | null>(null)

export function useParticleField(backend: Backend, props: ParticleFieldProps): ReactNode {
  const [own, passed] = splitProps(props)
  const node = useNode(FieldNode, backend, (field, surroundings) =>
    field.update(own, surroundings, props.children !== undefined),
  )
  return (
    <NearestField value={node.host}>
      <primitive {...passed} object={node.object} />
    </NearestField>
  )
}
