'use client'

import { createContext, type ReactNode, type Ref } from 'react'
import type { PresetProp } from '../presets/all.js'
import type { RenderAdapter } from '../render/field-view.js'
import type { SimulationKit } from '../simulation/settings.js'
import type { FieldHost } from './nodes/field-host.js'
import { FieldNode, type ParticleFieldRef } from './nodes/field-node.js'
import { splitProps, type CommonProps } from './props.js'
import { renderNode, useNode } from './use-node.js'

export interface ParticleFieldProps extends CommonProps, PresetProp {
  ref?: Ref<ParticleFieldRef>
}

export const NearestField = /* @__PURE__ */ createContext<FieldHost | null>(null)

export function useParticleField(
  kit: SimulationKit,
  adapter: RenderAdapter,
  props: ParticleFieldProps,
): ReactNode {
  const [own, passed] = splitProps(kit.entries, props)
  const node = useNode(FieldNode, kit, adapter, (field, context) =>
    field.update(own, context, props.children !== undefined),
  )
  return <NearestField value={node.host}>{renderNode(node, passed)}</NearestField>
}
