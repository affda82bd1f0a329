import { Emitter, type EmitterProps } from 'r3f-particle-kit'

export function Fire(props: EmitterProps) {
  return <Emitter preset="fire" {...props} />
}
