import { createRoot } from '@react-three/fiber'
import { Effect, Emitter, ParticleField } from 'r3f-particle-kit'
import { createRef, useEffect } from 'react'
import { Object3D, Vector3 } from 'three'
import { battle, hero, places, spray } from '../workloads.mjs'

const repeller = new Object3D()

function heroConfig({ live, props }) {
  const { stiffness, damping, strength, softening, size } = hero
  return {
    count: live,
    shape: { type: 'points', positions: hero.homes(live) },
    size,
    forces: [
      { type: 'spring', stiffness, damping },
      { type: 'attractor', strength, softening, follow: repeller },
    ],
    ...props,
  }
}

const cloudConfig = ({ live, props }) => ({
  count: live,
  shape: { type: 'sphere', radius: 3 },
  size: spray.size,
  forces: [{ type: 'turbulence', strength: 2 }, { type: 'drag' }],
  ...props,
})

const explosion = {
  version: 1,
  layers: battle.layers.map(({ count, lift, ...birth }) => ({
    ...birth,
    bursts: [{ count }],
    forces: [{ type: 'gravity', acceleration: [0, lift, 0] }],
    opacityOverLife: [1, 0],
    blending: 'additive',
  })),
}

export function configOf(workload) {
  if (workload.hero) return heroConfig(workload)
  if (workload.cloud) return cloudConfig(workload)
  const { live, emitters, turbulence, restitution, props } = workload
  return {
    rate: live / 2 / emitters,
    // A pool that sizes itself stops at a million. This is the same tenth to spare that three-particles gets.
    capacity: live < 1_000_000 ? undefined : Math.round(1.1 * live),
    lifetime: spray.lifetime,
    speed: spray.speed,
    size: spray.size,
    shape: { type: 'cone', angle: spray.angle, radius: spray.radius },
    forces: [
      { type: 'gravity', acceleration: [0, -spray.gravity, 0] },
      ...(turbulence ? [{ type: 'turbulence', strength: turbulence }] : []),
    ],
    colliders: restitution ? [{ type: 'plane', response: 'bounce', restitution }] : [],
    sizeOverLife: [1, 0],
    opacityOverLife: [1, 0],
    colorOverLife: ['yellow', 'red'],
    blending: 'additive',
    ...props,
  }
}

function Particles({ workload, handles, onMount }) {
  useEffect(onMount, [onMount])
  const spots = places(workload.emitters)
  if (workload.preset) {
    return spots.map((spot, i) => (
      <Emitter key={i} ref={handles[i]} preset={workload.preset} position={spot} />
    ))
  }
  if (workload.battle) return <Effect ref={handles[0]} effect={explosion} autoPlay={false} />
  if (spots.length === 1) return <Emitter ref={handles[0]} {...configOf(workload)} />
  return (
    <ParticleField ref={handles[0]} {...configOf(workload)}>
      {spots.map((spot, i) => (
        <Emitter key={i} position={spot} />
      ))}
    </ParticleField>
  )
}

export async function rootFor({ renderer, scene, camera }) {
  const root = createRoot(renderer.domElement)
  const size = { width: renderer.domElement.width, height: renderer.domElement.height, top: 0, left: 0 }
  await root.configure({ gl: renderer, scene, camera, size, dpr: 1, frameloop: 'never' })
  return root
}

/** The kit runs as its users have it, in a fiber root, and so pays for fiber's frame loop as well. */
export async function start(view, workload) {
  const root = await rootFor(view)
  const handles = Array.from({ length: workload.emitters }, createRef)
  let store
  await new Promise((mounted) => {
    store = root.render(<Particles workload={workload} handles={handles} onMount={() => mounted()} />)
  })
  const explode = battle.every(new Vector3(), (position) => handles[0].current.spawn({ position }))
  let time = 0
  return {
    frame(dt) {
      time += dt
      if (workload.hero) hero.moveRepeller(repeller.position, time)
      if (workload.battle) explode(dt)
      store.getState().advance(time)
    },
    alive: () => handles.reduce((sum, handle) => sum + (handle.current?.alive ?? 0), 0),
    clear: () => handles[0].current.clearParticles(),
    emit: (count) => handles[0].current.emit(count),
  }
}
