import { useFrame, type ThreeEvent } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef, type ReactNode } from 'react'
import { ParticleField, type ParticleFieldRef } from 'r3f-particle-kit'
import { meshCollider } from 'r3f-particle-kit/mesh-collider'
import { Vector3, type Mesh } from 'three'
import { Scene } from '../support/scene.js'

function HitSparks({ restitution, friction }: { restitution: number; friction: number }): ReactNode {
  const model = useRef<Mesh>(null)
  const sparks = useRef<ParticleFieldRef>(null)
  const hit = useRef({ position: new Vector3(0.45, 1.85, 0.45), direction: new Vector3(0.3, 1, 0.6), due: 0 })

  const aim = ({ point, face, object }: ThreeEvent<PointerEvent>): void => {
    hit.current.direction.copy(face!.normal).transformDirection(object.matrixWorld)
    hit.current.position.copy(point).addScaledVector(hit.current.direction, 0.01)
  }
  useFrame(({ clock }) => {
    const { position, direction, due } = hit.current
    if (clock.elapsedTime < due) return
    hit.current.due = Math.max(due + 1 / 30, clock.elapsedTime)
    sparks.current?.emit(30, { position, direction, spread: 0.9 })
  })

  return (
    <>
      <hemisphereLight args={['#cfe0ff', '#30241c', 1.2]} />
      <directionalLight position={[3, 5, 4]} intensity={1.5} />
      <mesh
        ref={model}
        position-y={1.1}
        onPointerDown={aim}
        onPointerMove={(event) => event.buttons && aim(event)}
      >
        <torusKnotGeometry args={[0.6, 0.22, 120, 16]} />
        <meshStandardMaterial color="#66748c" roughness={0.4} />
      </mesh>
      <mesh rotation-x={-Math.PI / 2} position-y={-0.02}>
        <circleGeometry args={[5, 64]} />
        <meshStandardMaterial color="#2a2e38" />
      </mesh>
      <ParticleField
        ref={sparks}
        speed={[0.5, 4]}
        lifetime={[1, 3]}
        size={[0.01, 0.025]}
        stretch={0.035}
        blending="additive"
        colorOverLife={[
          [3, 1.3, 0.25],
          [1.8, 0.4, 0.03],
          [0.9, 0.1, 0.01],
          [0.2, 0.01, 0],
        ]}
        forces={[{ type: 'gravity' }]}
        colliders={[meshCollider(model, { restitution, friction }), { type: 'plane', restitution, friction }]}
      />
    </>
  )
}

export default { title: 'Motion/Hit sparks', component: HitSparks } satisfies Meta

/** Click or drag on the model to move the torch. */
export const HitSparksStory: StoryObj<typeof HitSparks> = {
  name: 'Hit sparks',
  args: { restitution: 0.4, friction: 0.6 },
  argTypes: {
    restitution: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
    friction: { control: { type: 'range', min: 0, max: 2, step: 0.05 } },
  },
  render: (args) => (
    <Scene eye={[1.5, 2.4, 5]} orbit={false}>
      <HitSparks {...args} />
    </Scene>
  ),
}
