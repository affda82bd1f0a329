import { Effect, Emitter } from 'r3f-particle-kit'
import { ParticlePanel, type ParticlePanelProps } from 'r3f-particle-kit/panel'

/** Goes in the canvas. Whatever has a name is listed. */
export function Effects() {
  return (
    <>
      <Emitter name="spell" preset="magic" position={[-1.2, 0, 0]} />
      <Effect name="camp" preset="campfire" position={[1.2, 0, 0]} />
    </>
  )
}

/** Goes anywhere in the page. */
export function Tools(props: ParticlePanelProps) {
  return <ParticlePanel {...props} />
}
