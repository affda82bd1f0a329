import { createParticleSystem, updateParticleSystems } from '@newkrok/three-particles'
import { AdditiveBlending, MathUtils, Vector3 } from 'three'
import { places, spray, STEP } from '../workloads.mjs'

const range = ([min, max], scale = 1) => ({ min: min * scale, max: max * scale })
// Plain functions: it looks a Bézier curve up in a list for each particle, which is several times slower.
const [falling, one, zero] = [(t) => 1 - t, () => 1, () => 0].map((curveFunction) => ({
  type: 'EASING',
  scale: 1,
  curveFunction,
}))

/** On the CPU and instanced, since its GPU path needs WebGPU. Each of its emitters is a system with a draw call. */
export function start({ renderer, scene, camera }, { live, emitters, turbulence, restitution }) {
  // It drops the fraction of a birth in each frame. So it gets whole births, and lives to keep as many alive.
  const rate = live / 2 / emitters
  const wholeRate = Math.ceil(rate * STEP) / STEP
  const clock = { now: 1000, delta: 0, elapsed: 0 }
  const systems = places(emitters).map((place) => {
    const config = {
      transform: { position: new Vector3(...place), rotation: new Vector3(-90, 0, 0) },
      simulationBackend: 'CPU',
      maxParticles: Math.ceil((1.1 * live) / emitters),
      emission: { rateOverTime: wholeRate + 0.01 },
      startLifetime: range(spray.lifetime, rate / wholeRate),
      startSpeed: range(spray.speed),
      startSize: range(spray.size),
      shape: { shape: 'CONE', cone: { angle: MathUtils.radToDeg(spray.angle), radius: spray.radius } },
      gravity: spray.gravity,
      sizeOverLifetime: { isActive: true, lifetimeCurve: falling },
      opacityOverLifetime: { isActive: true, lifetimeCurve: falling },
      colorOverLifetime: { isActive: true, r: one, g: falling, b: zero },
      noise: { isActive: !!turbulence, strength: turbulence ?? 0, octaves: 1 },
      collisionPlanes: restitution
        ? [
            {
              position: { x: 0, y: 0, z: 0 },
              normal: { x: 0, y: 1, z: 0 },
              mode: 'BOUNCE',
              dampen: restitution,
            },
          ]
        : [],
      renderer: { rendererType: 'INSTANCED', blending: AdditiveBlending },
    }
    const { instance } = createParticleSystem(config, clock.now)
    instance.frustumCulled = false
    scene.add(instance)
    return instance
  })

  return {
    frame(dt) {
      clock.now += 1000 * dt
      clock.elapsed += clock.delta = dt
      updateParticleSystems(clock)
      renderer.render(scene, camera)
    },
    alive() {
      let count = 0
      for (const { geometry } of systems) {
        const active = geometry.getAttribute('instanceIsActive')
        for (let i = 0; i < active.count; i++) count += active.getX(i)
      }
      return count
    },
  }
}
