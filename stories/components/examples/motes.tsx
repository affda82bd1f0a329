import { ParticleField, type ParticleFieldProps } from 'r3f-particle-kit'

export function Motes(props: ParticleFieldProps) {
  return (
    <ParticleField
      count={1500}
      shape={{ type: 'box', size: [12, 8, 12] }}
      wrap="camera"
      size={[0.02, 0.06]}
      color="#ffe9c4"
      forces={[{ type: 'turbulence', strength: 0.3 }, { type: 'drag' }]}
      {...props}
    />
  )
}
