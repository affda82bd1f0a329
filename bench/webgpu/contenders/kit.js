import { createRoot } from '@react-three/fiber'
import { Emitter } from 'r3f-particle-kit/webgpu'
import { createElement } from 'react'
import { spray } from '../../workloads.mjs'

/** In a fiber root, as its users have it, so it alone pays for fiber's frame loop. */
export async function start({ renderer, scene, camera }, { live, turbulence, restitution }) {
  const { width, height } = renderer.domElement
  const root = await createRoot(renderer.domElement).configure({
    gl: renderer,
    scene,
    camera,
    size: { width, height, top: 0, left: 0 },
    frameloop: 'never',
    flat: true,
  })
  const mounted = Promise.withResolvers()
  const store = root.render(
    createElement(Emitter, {
      ref: (emitter) => mounted.resolve(emitter),
      simulate: 'gpu',
      rate: live / 2,
      capacity: 1.3 * live,
      lifetime: spray.lifetime,
      speed: spray.speed,
      size: spray.size,
      shape: { type: 'cone', angle: spray.angle, radius: spray.radius },
      forces: [{ type: 'gravity' }, { type: 'turbulence', strength: turbulence }],
      colliders: [{ type: 'plane', restitution }],
      blending: 'additive',
      colorOverLife: ['yellow', 'red'],
      opacityOverLife: [1, 0],
      sizeOverLife: [1, 0],
    }),
  )
  const emitter = await mounted.promise
  let time = 0
  return {
    frame(dt) {
      // A component runs at most 0.1 s in a frame.
      const parts = Math.ceil(dt / 0.1)
      for (let part = 0; part < parts; part++) store.getState().advance((time += dt / parts))
    },
    alive: async () => (await emitter.snapshotAsync()).length,
  }
}
