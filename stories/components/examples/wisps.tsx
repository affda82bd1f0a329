import { Effect, type EffectProps } from 'r3f-particle-kit'
import { parseEffect } from 'r3f-particle-kit/core'
import text from './wisps.effect.json?raw'

const effect = parseEffect(text)

// To fetch the file instead of bundling it: <Effect src="/wisps.effect.json" />
export function Wisps(props: EffectProps) {
  return <Effect effect={effect} {...props} />
}
