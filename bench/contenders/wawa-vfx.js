import { AdditiveBlending } from 'three'
import { AppearanceMode, RenderMode, VFXEmitter, VFXParticles } from 'wawa-vfx-vanilla'
import { places, spray } from '../workloads.mjs'

/** It has no cone, so a box of directions as wide stands in; all its emitters share one pool and one draw call. */
export function start({ renderer, scene, camera }, { live, emitters }) {
  const rate = live / 2
  const particles = new VFXParticles('spray', {
    // The least that its ring can be without overwriting a living particle.
    nbParticles: rate * spray.lifetime[1],
    renderMode: RenderMode.Billboard,
    appearance: AppearanceMode.Circular,
    gravity: [0, -spray.gravity, 0],
    fadeSize: [0, 0],
    fadeAlpha: [0, 0],
    blendingMode: AdditiveBlending,
    frustumCulled: false,
  })
  const mesh = particles.getMesh()
  const side = Math.tan(spray.angle)
  const sources = places(emitters).map((place) => {
    const source = new VFXEmitter('spray', {
      loop: true,
      duration: 1,
      nbParticles: rate / emitters,
      particlesLifetime: spray.lifetime,
      speed: spray.speed,
      size: spray.size,
      startPositionMin: [-spray.radius, 0, -spray.radius],
      startPositionMax: [spray.radius, 0, spray.radius],
      directionMin: [-side, 1, -side],
      directionMax: [side, 1, side],
      colorStart: ['yellow'],
      colorEnd: ['red'],
    })
    source.position.fromArray(place)
    return source
  })
  scene.add(mesh, ...sources)

  let time = 0
  return {
    frame(dt) {
      time += dt
      for (let i = 0; i < sources.length; i++) sources[i].update(time, dt)
      particles.update(time)
      renderer.render(scene, camera)
    },
    alive() {
      const lives = mesh.geometry.getAttribute('instanceLifetime')
      let count = 0
      for (let i = 0; i < lives.count; i++) if (lives.getX(i) + lives.getY(i) > time) count++
      return count
    },
  }
}
