import { EmitterShape, VFXParticleSystem } from 'core-vfx'
import { AdditiveBlending } from 'three/webgpu'
import { spray } from '../../workloads.mjs'

/** Its system, driven as its component's frame callback drives it. It overwrites a ring, so that holds the longest life. */
export async function start({ renderer, scene, camera }, { live, turbulence, restitution }) {
  const sideways = [-Math.tan(spray.angle), Math.tan(spray.angle)]
  const system = new VFXParticleSystem(renderer, {
    maxParticles: (live / 2) * spray.lifetime[1],
    lifetime: spray.lifetime,
    speed: spray.speed,
    size: spray.size,
    emitterShape: EmitterShape.DISK,
    emitterRadius: [0, spray.radius],
    direction: [sideways, [1, 1], sideways],
    gravity: [0, -spray.gravity, 0],
    turbulence: { intensity: turbulence },
    collision: { plane: { y: 0 }, bounce: restitution },
    fadeSize: [1, 0],
    fadeOpacity: [1, 0],
    colorStart: ['#ffff00'],
    colorEnd: ['#ff0000'],
    blending: AdditiveBlending,
  })
  await system.init()
  scene.add(system.renderObject)
  return {
    frame(dt) {
      system.update(dt)
      system.spawn(0, 0, 0, Math.round((live / 2) * dt))
      renderer.render(scene, camera)
    },
    async alive() {
      const lives = new Float32Array(await renderer.getArrayBufferAsync(system.storage.lifetimes.value))
      return lives.filter((left) => left > 0).length
    },
  }
}
