'use client'

import { useThree } from '@react-three/fiber'
import { useContext, useLayoutEffect, useState } from 'react'
import type { Kind } from '../store/kinds.js'
import { StoreContext } from '../store/provider.js'
import { register } from '../store/store.js'
import type { Patch } from '../store/tunable.js'
import { keepSame } from '../values/same.js'
import { createReporter } from '../values/report.js'

export interface SettingsProps<Settings> {
  name?: string
  written: Patch
  /** Called when a value has changed. It may throw to refuse the settings. */
  apply(settings: Settings): void
  onError?: (error: Error) => void
}

/** Lays the store's overrides over a component's props, and keeps the last good result. */
class TunedSettings<Settings extends object> {
  /** The last props that were accepted. */
  written: Patch = {}
  private settings?: Settings

  constructor(
    private readonly kind: Kind<Settings>,
    public props: SettingsProps<Settings>,
  ) {}

  readonly report = createReporter(() => this.props)

  /** Returns whether the settings have changed. If the props are invalid, the last valid ones are used. */
  sync(overrides: Patch | undefined): boolean {
    const before = this.settings
    if (!this.take(this.props.written, overrides) && before) this.take(this.written, overrides)
    return this.settings !== before
  }

  private take(written: Patch, overrides: Patch | undefined): boolean {
    try {
      const settings = keepSame(this.settings, this.kind.settle({ ...written, ...overrides }))
      if (settings !== this.settings) this.props.apply(settings)
      this.settings = settings
      this.written = written
      return true
    } catch (error) {
      this.report(error)
      return false
    }
  }
}

/** Applies checked settings now and whenever the props or the store change them. Returns an error reporter. */
export function useSettings<Settings extends object>(
  kind: Kind<Settings>,
  props: SettingsProps<Settings>,
): (error: unknown) => void {
  const { name } = props
  const store = useContext(StoreContext)
  const invalidate = useThree((state) => state.invalidate)
  const [tuning] = useState(() => new TunedSettings(kind, props))

  useLayoutEffect(() => {
    tuning.props = props
    if (tuning.sync(name ? store.getState().overrides[name] : undefined)) invalidate()
  })

  useLayoutEffect(() => {
    if (!name) return
    return register(store, {
      name,
      kind: kind.kind,
      entry: 'weather',
      entries: kind.entries,
      written: () => tuning.written,
      check: (overrides) => void kind.settle({ ...tuning.written, ...overrides }),
    })
  }, [store, name, kind, tuning])

  useLayoutEffect(
    () =>
      store.subscribe(({ overrides }, before) => {
        if (name && overrides[name] !== before.overrides[name]) tuning.sync(overrides[name])
        invalidate()
      }),
    [store, name, tuning, invalidate],
  )

  return tuning.report
}
