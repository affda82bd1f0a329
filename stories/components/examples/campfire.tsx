import { Effect, type EffectProps } from 'r3f-particle-kit'

export function Campfire(props: EffectProps) {
  return <Effect preset="campfire" {...props} />
}
