import { createParticleSystem } from '@newkrok/three-particles'
import { enableWebGPU } from '@newkrok/three-particles/webgpu'
import { AdditiveBlending, MathUtils, Vector3 } from 'three/webgpu'
import { spray } from '../../workloads.mjs'

const between = ([min, max]) => ({ min, max })
const ramp = (from, to) => ({ type: 'EASING', scale: 1, curveFunction: (t) => from + (to - from) * t })

export function start({ renderer, scene, camera }, { live, turbulence, restitution }) {
  enableWebGPU()
  const clock = { now: 1000, delta: 0, elapsed: 0 }
  const cone = { angle: MathUtils.radToDeg(spray.angle), radius: spray.radius }
  const floor = { position: new Vector3(), normal: new Vector3(0, 1, 0), mode: 'BOUNCE', dampen: restitution }
  const system = createParticleSystem(
    {
      simulationBackend: 'GPU',
      renderer: { rendererType: 'INSTANCED', blending: AdditiveBlending },
      maxParticles: Math.ceil(1.05 * live),
      emission: { rateOverTime: live / 2 },
      transform: { rotation: new Vector3(-90, 0, 0) },
      shape: { shape: 'CONE', cone },
      startSize: between(spray.size),
      startSpeed: between(spray.speed),
      startLifetime: between(spray.lifetime),
      gravity: spray.gravity,
      noise: { isActive: true, strength: turbulence, octaves: 1 },
      collisionPlanes: [floor],
      colorOverLifetime: { isActive: true, r: ramp(1, 1), g: ramp(1, 0), b: ramp(0, 0) },
      opacityOverLifetime: { isActive: true, lifetimeCurve: ramp(1, 0) },
      sizeOverLifetime: { isActive: true, lifetimeCurve: ramp(1, 0) },
    },
    clock.now,
  )
  if (!system.computeNode) throw new Error('three-particles is not in its WebGPU mode')
  system.instance.frustumCulled = false
  scene.add(system.instance)
  return {
    frame(dt) {
      Object.assign(clock, { now: clock.now + 1000 * dt, delta: dt, elapsed: clock.elapsed + dt })
      system.update(clock)
      renderer.compute(system.computeNode)
      renderer.render(scene, camera)
    },
    async alive() {
      const colors = await renderer.getArrayBufferAsync(system.instance.geometry.attributes.instanceColor)
      return new Float32Array(colors).filter((value, i) => i % 4 === 3 && value > 0).length
    },
  }
}
