import { Emitter, type EmitterProps } from 'r3f-particle-kit'

export function Bouncing(props: EmitterProps) {
  return (
    <Emitter
      rate={80}
      shape={{ type: 'cone', angle: 0.25 }}
      speed={[4, 6]}
      lifetime={3}
      size={[0.06, 0.14]}
      color={['#ff5d8f', '#ffd166', '#4cc9f0']}
      softness={0.1}
      sizeOverLife={[1, 1, 1, 0]}
      forces={[{ type: 'gravity' }]}
      colliders={[{ type: 'plane', restitution: 0.55 }]}
      {...props}
    />
  )
}
