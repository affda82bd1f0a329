'use client'

import { createPlugin, useInputContext } from '#leva-plugin'
import { folder, LevaPanel, useControls, useCreateStore } from 'leva'
import { createContext, useContext, type ComponentProps, type ReactNode } from 'react'
import { ErrorBoundary } from './boundary.js'

/**
 * One input of the leva panel. leva lays slots out, folds them and filters them by key, but holds none of their
 * values: the particle store is the only copy, so there is nothing to keep in step.
 */
export interface Slot {
  key: string
  folder?: string
  content: ReactNode
}

type Schema = Parameters<typeof folder>[0]

const Slots = createContext<readonly Slot[]>([])

function SlotInput(): ReactNode {
  const { value } = useInputContext<{ value: string }>()
  const content = useContext(Slots).find(({ key }) => key === value)?.content
  return (
    <div className="rpk rpk-stack">
      <ErrorBoundary>{content}</ErrorBoundary>
    </div>
  )
}

const slotInput = createPlugin<string, string, object>({ component: SlotInput })

function schemaOf(slots: readonly Slot[]): Schema {
  const inputs = (name?: string): Schema =>
    Object.fromEntries(
      slots.flatMap((slot, order) =>
        slot.folder === name ? [[slot.key, { ...slotInput(slot.key), order }]] : [],
      ),
    )
  const names = [...new Set(slots.flatMap((slot) => slot.folder ?? []))]
  const order = (name: string): number => (name === slots.at(-1)!.folder ? 2000 : 1000)
  return {
    ...inputs(),
    ...Object.fromEntries(names.map((name) => [name, folder(inputs(name), { order: order(name) })])),
  }
}

/** A leva panel with a store of its own, apart from any that the app has. */
export function LevaSlots({
  slots,
  ...panel
}: { slots: Slot[] } & ComponentProps<typeof LevaPanel>): ReactNode {
  const store = useCreateStore()
  useControls(() => schemaOf(slots), { store }, [slots.map((slot) => [slot.folder, slot.key])])
  return (
    <Slots value={slots}>
      <LevaPanel store={store} {...panel} />
    </Slots>
  )
}
