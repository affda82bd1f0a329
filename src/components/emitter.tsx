'use client'

import { useContext, type ReactNode, type Ref } from 'react'
import type { PresetProp } from '../presets/all.js'
import type { RenderAdapter } from '../render/field-view.js'
import type { SimulationKit } from '../simulation/settings.js'
import { EmitterNode, type EmitterRef, type FieldProp } from './nodes/emitter-node.js'
import { NearestField } from './particle-field.js'
import { splitProps, type CommonProps, type FollowProp } from './props.js'
import { renderNode, useNode } from './use-node.js'

export interface EmitterProps extends CommonProps, PresetProp, FollowProp {
  /** The field to feed, by name or ref, or `null` for its own. Default: the nearest above, unless it has a `preset`. */
  field?: FieldProp
  ref?: Ref<EmitterRef>
}

export function useEmitter(
  kit: SimulationKit,
  adapter: RenderAdapter,
  { field, follow, ...props }: EmitterProps,
): ReactNode {
  const [own, passed] = splitProps(kit.entries, props)
  const above = useContext(NearestField)
  const node = useNode(EmitterNode, kit, adapter, (emitter, context) => {
    emitter.follow(follow)
    emitter.update(own, context, field, above)
  })
  return renderNode(node, passed)
}
