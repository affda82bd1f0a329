import { Effect, type EffectProps } from 'r3f-particle-kit'

const src = new URL('./wisps.effect.json', import.meta.url).href

export function Wisps(props: EffectProps) {
  return <Effect src={src} {...props} />
}
