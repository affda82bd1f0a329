import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactNode } from 'react'
import { Emitter, type EmitterProps } from 'r3f-particle-kit'
import { MathUtils, SphereGeometry } from 'three'
import { Scene } from '../support/scene.js'

export default { title: 'Motion/Orbits and curves' } satisfies Meta

const slider = (min: number, max: number): object => ({ control: { type: 'range', min, max, step: 0.05 } })
const BALL = new SphereGeometry(0.5, 20, 14)

/** Stars leave the core along one line, and the inner ones turn faster, which winds the line into an arm. */
function Arm({ turn, spin }: { turn: number; spin: number }): ReactNode {
  const arm = {
    prewarm: 16,
    lifetime: 16,
    blending: 'additive',
    orbit: { speed: [spin, 1.06 * spin], overLife: [1.6, 1, 0.6, 0.4] },
    shape: { type: 'cone', angle: 0.3, radius: 0.1, rotation: [0, 0, -Math.PI / 2] },
    speed: [0.27, 0.3],
    noise: { strength: 0.35, scale: 0.6, speed: 0.05, octaves: 2, overLife: [0.2, 1] },
    colorOverLife: ['#ffc98a', '#ffb3a0', '#b9a8ff', '#6f9bff', '#5a8cff'],
    opacityOverLife: [0.4, 1, 1, 0.8, 0],
  } satisfies EmitterProps
  return (
    <group rotation-y={turn} scale={[1, 0.25, 1]}>
      <Emitter {...arm} seed={turn} rate={130} size={[0.015, 0.06]} intensity={2} />
      <Emitter
        {...arm}
        seed={turn + 1}
        rate={22}
        size={[0.6, 1.3]}
        opacity={0.07}
        texture={{ sprite: 'glow' }}
      />
      <Emitter
        {...arm}
        seed={turn + 2}
        rate={4}
        size={[0.1, 0.25]}
        color="#ff5fa2"
        texture={{ sprite: 'glow' }}
      />
    </group>
  )
}

/** `orbit` turns particles without flinging them outward. All of this is worked out on the GPU from each star's age. */
export const Galaxy: StoryObj<{ spin: number }> = {
  args: { spin: 0.55 },
  argTypes: { spin: slider(-1.5, 1.5) },
  render: ({ spin }) => (
    <Scene eye={[0, 5, 8]} target={[0, -0.5, 0]} background="#03030a">
      <group rotation={[0.1, 0, 0.25]}>
        {[0, Math.PI].map((turn) => (
          <Arm key={turn} turn={turn} spin={spin} />
        ))}
        <Emitter
          count={40}
          seed={1}
          shape={{ type: 'disc', radius: 0.5 }}
          orbit={{ speed: spin }}
          size={[0.8, 3]}
          color="#ffc27a"
          opacity={0.1}
          texture={{ sprite: 'glow' }}
          blending="additive"
        />
      </group>
      <Emitter
        count={900}
        seed={2}
        shape={{ type: 'sphere', radius: 30, surface: true }}
        size={[0.03, 0.12]}
      />
    </Scene>
  ),
}

/** `velocityOverLife` lifts, `orbit` whirls and widens, and `speedOverLife` lets it all come to rest at the top. */
export const Whirlwind: StoryObj<{ whirl: number; flare: number }> = {
  args: { whirl: 7, flare: 0.4 },
  argTypes: { whirl: slider(-15, 15), flare: slider(0, 1.5) },
  render: ({ whirl, flare }) => (
    <Scene eye={[0, 2.6, 6.5]} target={[0, 1.8, 0]} background="#060810">
      <Emitter
        seed={1}
        rate={700}
        prewarm={3}
        lifetime={[2.2, 3]}
        speed={0}
        shape={{ type: 'disc', radius: 0.12 }}
        velocityOverLife={[
          0,
          {
            between: [
              [1.2, 1.6, 1],
              [1.6, 2.2, 1.4],
            ],
          },
          0,
        ]}
        orbit={{
          speed: [whirl - 1.5, whirl + 1.5],
          radial: [0.6 * flare, 1.4 * flare],
          overLife: [0.6, 1, 2],
        }}
        speedOverLife={[1, 1, 0.9, 0.3]}
        noise={{ strength: 0.4, scale: 1.8, speed: 0.7 }}
        size={[0.012, 0.035]}
        stretch={0.035}
        colorOverLife={['#fff3c4', '#5ff2d0', '#3d8bff', '#b05cff']}
        opacityOverLife={[0.3, 1, 1, 0]}
        blending="additive"
        intensity={1.6}
      />
    </Scene>
  ),
}

/** `noise` displaces a flat sheet of points, which neither drifts nor tears however long it plays. */
export const Silk: StoryObj<{ strength: number; scale: number }> = {
  args: { strength: 1.3, scale: 2.6 },
  argTypes: { strength: slider(0, 3), scale: slider(0.3, 6) },
  render: ({ strength, scale }) => (
    <Scene eye={[0, 2.4, 7]} target={[0, -0.2, 0]} background="#070612">
      {Array.from({ length: 16 }, (_, i) => (
        <Emitter
          key={i}
          count={300}
          position-z={MathUtils.lerp(-2, 2, i / 15)}
          shape={{ type: 'line', from: [-7, 0, 0], to: [7, 0, 0], order: 'even' }}
          noise={{ strength, scale, speed: 0.3, octaves: 2, axes: [0.4, 1, 0.6] }}
          size={0.05}
          color={`hsl(${185 + 9 * i}, 95%, 62%)`}
          blending="additive"
        />
      ))}
    </Scene>
  ),
}

/** A fast burst that a `speedLimit` reins in. Gravity comes in over the life, so the stars hang before they fall. */
export const Willow: StoryObj<{ limit: number }> = {
  args: { limit: 0.5 },
  argTypes: { limit: slider(0, 4) },
  render: ({ limit }) => (
    <Scene eye={[0, 0, 9]} target={[0, -0.3, 0]} background="#05060d">
      <Emitter
        seed={1}
        bursts={[{ time: 0, count: 160 }]}
        duration={4}
        loop
        lifetime={[3, 3.8]}
        shape={{ type: 'sphere', radius: 0.02 }}
        speed={[6, 7.5]}
        forces={[
          { type: 'speedLimit', speed: limit, coefficient: 3 },
          { type: 'gravity', acceleration: [0, -2.5, 0], overLife: [0, 1, 1] },
        ]}
        size={0.05}
        colorOverLife={['#fff6dc', '#ffc15e', '#ff7a29']}
        opacityOverLife={[1, 1, 0.8, 0]}
        trail={{ length: 1.8, segments: 24, width: 0.6 }}
        blending="additive"
        intensity={1.5}
      />
    </Scene>
  ),
}

/** With `collisionRadius` the balls roll over the dome and rest on the floor, and are not sunk to their middles. */
export const Marbles: StoryObj<{ collisionRadius: number }> = {
  args: { collisionRadius: 1 },
  argTypes: { collisionRadius: slider(0, 1) },
  render: ({ collisionRadius }) => (
    <Scene eye={[0, 1.8, 5.5]} target={[0, 0.8, 0]} background="#e9e2d6" shadows="percentage">
      <fog attach="fog" args={['#e9e2d6', 7, 14]} />
      <hemisphereLight args={['#ffffff', '#c9b89c', 1.6]} />
      <directionalLight position={[3, 6, 2]} intensity={2} castShadow />
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <circleGeometry args={[20]} />
        <meshStandardMaterial color="#e9e2d6" />
      </mesh>
      <mesh castShadow receiveShadow>
        <sphereGeometry args={[0.9, 48, 24]} />
        <meshStandardMaterial color="#f7f3ec" />
      </mesh>
      <Emitter
        seed={3}
        position={[0, 3, 0]}
        rate={14}
        prewarm={5}
        lifetime={6}
        speed={0}
        shape={{ type: 'disc', radius: 0.5 }}
        size={[0.14, 0.3]}
        sizeOverLife={[
          [0.9, 1],
          [1, 0],
        ]}
        color={['#e4572e', '#f3a712', '#29b6a5', '#2e5eaa']}
        geometry={BALL}
        lit
        castShadow
        forces={[{ type: 'gravity' }, { type: 'drag', coefficient: 0.9, quadratic: 0.15 }]}
        colliders={[
          { type: 'sphere', radius: 0.9 },
          { type: 'plane', friction: 0.12 },
        ]}
        collisionRadius={collisionRadius}
      />
    </Scene>
  ),
}
