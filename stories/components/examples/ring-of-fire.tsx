import { Emitter, ParticleField, type ParticleFieldProps } from 'r3f-particle-kit'

const turns = Array.from({ length: 12 }, (_, i) => (i / 12) * 2 * Math.PI)

export function RingOfFire(props: ParticleFieldProps) {
  return (
    <ParticleField preset="fire" {...props}>
      {turns.map((turn) => (
        <Emitter key={turn} position={[3 * Math.cos(turn), 0, 3 * Math.sin(turn)]} />
      ))}
    </ParticleField>
  )
}
