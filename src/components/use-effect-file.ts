'use client'

import { useEffect, useState } from 'react'
import type { Kit } from '../config/kit.js'
import type { EffectConfig } from '../effects/effect.js'

export type LoadEffect = (kit: Kit, url: string, signal: AbortSignal) => Promise<EffectConfig>

interface Load {
  src?: string
  effect?: EffectConfig
  error?: unknown
}

/** The outcome of loading `src`; empty until it comes. A load that another supersedes is abandoned. */
export function useEffectFile(kit: Kit, loadEffect: LoadEffect, src: string | undefined): Load {
  const [load, setLoad] = useState<Load>({})
  useEffect(() => {
    if (!src) return
    const controller = new AbortController()
    const settle = (outcome: Load): void => {
      if (!controller.signal.aborted) setLoad({ src, ...outcome })
    }
    loadEffect(kit, src, controller.signal).then(
      (effect) => settle({ effect }),
      (error: unknown) => settle({ error }),
    )
    return () => controller.abort()
  }, [kit, loadEffect, src])
  return load.src === src ? load : {}
}
